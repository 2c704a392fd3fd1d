package dev.sinter.engine.function.math;

import dev.sinter.engine.coerce.CastRules;
import dev.sinter.engine.function.decimal.Decimals;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;

/** Spark's rules for the types of decimals. */
public final class DecimalTypes {
    /** The scale below which a result of too many digits gives up no more of its fraction. */
    static final int MIN_ADJUSTED_SCALE = 6;

    private DecimalTypes() {}

    /** Returns the decimal type as which a value of another type is taken. */
    public static DecimalType standingFor(DataType type) {
        return switch (type.kind()) {
            case TINYINT, SMALLINT, INT, BIGINT, DECIMAL -> CastRules.asDecimal(type);
            case FLOAT -> DecimalType.of(14, 7);
            case DOUBLE -> DecimalType.of(30, 15);
            case VOID, STRING -> DecimalType.of(DecimalType.MAX_PRECISION, 18);
            default -> throw Types.unexpected(type);
        };
    }

    static int wholeDigits(DecimalType type) {
        return type.precision() - type.scale();
    }

    /** Returns the type with these digits, giving up some before the point if there are too many. */
    static DecimalType bounded(int wholeDigits, int scale) {
        return DecimalType.of(Math.max(1, Math.min(wholeDigits + scale, DecimalType.MAX_PRECISION)), scale);
    }

    /** Returns the type with these digits, giving up some after the point first if there are too many. */
    static DecimalType adjusted(int wholeDigits, int scale) {
        int room = Math.max(DecimalType.MAX_PRECISION - wholeDigits, MIN_ADJUSTED_SCALE);
        return bounded(wholeDigits, Math.min(scale, room));
    }

    /** Returns a type of the same scale that is held in an {@code Int128}. */
    static DecimalType wide(DecimalType type) {
        return type.precision() > Decimals.LONG_DIGITS ? type : DecimalType.of(Decimals.LONG_DIGITS + 1, type.scale());
    }
}
