package dev.sinter.engine.function.cast;

import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The conversions that happen without being asked for. */
public final class Coercion {
    private Coercion() {}

    /** Returns whether a function that takes {@code to} accepts {@code from}. */
    public static boolean canCastImplicitly(DataType from, DataType to, boolean ansi) {
        return from.equals(to) || Types.isVoid(from) || (Types.isNumeric(from) && Types.isNumeric(to));
    }

    /** Returns the type in which the branches of a CASE or the elements of an array meet, or null if there is none. */
    public static @Nullable DataType commonType(List<DataType> types, boolean ansi) {
        DataType common = DataType.VOID;
        for (DataType type : types) {
            if (Types.isVoid(common) || (Types.isNumeric(common) && Types.isNumeric(type))) {
                common = type.kind().compareTo(common.kind()) > 0 ? type : common;
            } else if (!Types.isVoid(type) && !type.equals(common)) {
                return null;
            }
        }
        return common;
    }

    /** Returns the type in which two terms are compared by {@code =} or {@code <}, or null if there is none. */
    public static @Nullable DataType comparisonType(Term left, Term right, boolean ansi) {
        return commonType(List.of(left.type(), right.type()), ansi);
    }

    /** Returns the type in which the value and the list of an {@code IN} are compared, or null if there is none. */
    public static @Nullable DataType membershipType(List<DataType> types, boolean ansi) {
        return commonType(types, ansi);
    }

    /** Returns the type in which an element meets those of an array, with no conversion of strings; null if none. */
    public static @Nullable DataType elementType(DataType left, DataType right, boolean ansi) {
        return commonType(List.of(left, right), ansi);
    }
}
