package dev.sinter.engine.function.cast;

import dev.sinter.engine.coerce.CastRules;
import dev.sinter.engine.term.JavaValues;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Changes the type of a numeric literal directly, which costs far less than folding a cast of it. */
final class NumberLiterals {
    private NumberLiterals() {}

    /** Returns a literal that is not null as a wider number, or null if the cast is of another kind. */
    static @Nullable Literal widen(Literal literal, DataType to) {
        DataType from = literal.type();
        if (!Types.isNumeric(from)) {
            return null;
        }
        if (to.kind() == DataType.Kind.DOUBLE) {
            return Literal.of(((Number) JavaValues.of(literal)).doubleValue());
        }
        if (to.kind() == DataType.Kind.FLOAT && Types.isIntegral(from)) {
            return new Literal(to, (float) literal.longValue());
        }
        if (Types.isIntegral(from) && Types.isIntegral(to)) {
            return ofInteger(literal.longValue(), to);
        }
        return CastRules.isExact(from) && CastRules.isExact(to) ? of(valueOf(literal), to) : null;
    }

    /** Returns the exact value of a finite number. */
    static BigDecimal valueOf(Literal number) {
        if (Types.isFloating(number.type())) {
            return new BigDecimal(((Number) number.value()).doubleValue());
        }
        return Types.isIntegral(number.type())
                ? BigDecimal.valueOf(number.longValue())
                : (BigDecimal) JavaValues.of(number);
    }

    /** Returns the literal of an exact type that equals a number, or null if the type has none. */
    static @Nullable Literal of(BigDecimal value, DataType exact) {
        DecimalType digits = CastRules.asDecimal(exact);
        BigDecimal scaled = value.setScale(digits.scale(), RoundingMode.DOWN);
        if (scaled.compareTo(value) != 0 || scaled.precision() > digits.precision()) {
            return null;
        }
        if (exact instanceof DecimalType) {
            return JavaValues.toLiteral(exact, scaled);
        }
        return scaled.unscaledValue().bitLength() < Long.SIZE ? ofInteger(scaled.longValue(), exact) : null;
    }

    private static @Nullable Literal ofInteger(long value, DataType integer) {
        long largest = PrimitiveCasts.largest(integer);
        if (value > largest || value < ~largest) {
            return null;
        }
        return integer.kind() == DataType.Kind.BIGINT ? Literal.of(value) : new Literal(integer, (int) value);
    }
}
