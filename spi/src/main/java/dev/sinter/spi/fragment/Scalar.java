package dev.sinter.spi.fragment;

import dev.sinter.types.DataType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A resolved expression over the columns of an operator's input. Wherever a node states a type, Sinter must arrive at
 * the same one, or it refuses the fragment.
 */
public sealed interface Scalar {
    /** A column, by its position among those of the operator's inputs, from left to right. */
    record Column(int index) implements Scalar {}

    /**
     * A value that is known when the fragment is compiled.
     *
     * @param value a {@code Boolean}; an {@code Integer} for any other type of up to four bytes but float; a {@code
     *     Long}, {@code Float} or {@code Double}; the unscaled {@code BigInteger} of a decimal; or the bytes that a string,
     *     a binary or a nested value has in a row
     */
    record Constant(DataType type, @Nullable Object value) implements Scalar {}

    /** A value that each run is given, by its position among the fragment's parameters. */
    record Parameter(int index) implements Scalar {}

    /** A parameter of an enclosing lambda. They are counted from the first of the outermost. */
    record Variable(int index) implements Scalar {}

    /** An argument of a function such as {@code transform}. */
    record Lambda(int parameters, Scalar body) implements Scalar {}

    /** A field of a struct or, of an array of structs, the array of that field. */
    record Field(Scalar value, int index) implements Scalar {}

    /** A conversion. */
    record Cast(Scalar value, DataType type, Mode mode) implements Scalar {
        /** What becomes of a value that does not fit. */
        public enum Mode {
            ANSI,
            LEGACY,
            TRY
        }
    }

    /**
     * A built-in function or operator, by its name in SQL.
     *
     * @param ansi whether this call is in ANSI mode, whatever the settings say
     */
    record Call(String function, List<Scalar> arguments, DataType type, boolean ansi) implements Scalar {}

    /** A step of a decimal aggregate, for which SQL has no function. The operands are as each kind says. */
    record DecimalStep(Kind kind, List<Scalar> operands, DataType type, boolean ansi) implements Scalar {
        /** The steps. One whose result does not fit raises in ANSI mode, and otherwise gives null. */
        public enum Kind {
            /** The digits of a decimal, as a bigint. */
            UNSCALED,
            /** The decimal that has a bigint's digits. */
            SCALED,
            /** A sum, in which null stands for an overflow. */
            CHECKED_SUM,
            /** A sum divided by a count above zero, and rounded once. */
            MEAN
        }
    }
}
