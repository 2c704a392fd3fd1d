package dev.sinter.files.schema;

import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import org.jspecify.annotations.Nullable;

/** Which atomic types hold every value of others exactly. */
public final class Widening {

    private static final int INT_DIGITS = 10;

    private Widening() {}

    /** Returns whether values of one atomic type can be read as another. */
    public static boolean widens(DataType from, DataType to) {
        return areStrings(from, to) || to.equals(common(from, to));
    }

    /** Returns the narrowest type that holds the values of both, if there is one. */
    public static @Nullable DataType common(DataType a, DataType b) {
        if (a.equals(b)) {
            return a;
        }
        if (areStrings(a, b)) {
            return DataType.STRING;
        }
        if (isInteger(a) && isInteger(b)) {
            return integerDigits(a) > integerDigits(b) ? a : b;
        }
        if (fitsDouble(a) && fitsDouble(b)) {
            return DataType.DOUBLE;
        }
        if (integerDigits(a) < 0 || integerDigits(b) < 0) {
            return null;
        }
        int scale = Math.max(scale(a), scale(b));
        int precision = Math.max(integerDigits(a), integerDigits(b)) + scale;
        return precision <= DecimalType.MAX_PRECISION ? DecimalType.of(precision, scale) : null;
    }

    /** Returns whether a vector holds the values of one type differently once they are read as another. */
    public static boolean changesValues(DataType from, DataType to) {
        return isFloating(from) != isFloating(to)
                || RowLayout.isWideDecimal(from) != RowLayout.isWideDecimal(to)
                || scale(from) != scale(to);
    }

    public static int scale(DataType type) {
        return type instanceof DecimalType decimal ? decimal.scale() : 0;
    }

    public static boolean isFloating(DataType type) {
        return type.equals(DataType.FLOAT) || type.equals(DataType.DOUBLE);
    }

    public static boolean isInteger(DataType type) {
        return integerDigits(type) >= 0 && !(type instanceof DecimalType);
    }

    private static boolean areStrings(DataType a, DataType b) {
        return a.kind() == DataType.Kind.STRING && b.kind() == DataType.Kind.STRING;
    }

    private static boolean fitsDouble(DataType type) {
        return isFloating(type) || (isInteger(type) && integerDigits(type) <= INT_DIGITS);
    }

    /** Returns the digits before the point of an exact number, and -1 for any other type. */
    private static int integerDigits(DataType type) {
        return switch (type.kind()) {
            case TINYINT -> 3;
            case SMALLINT -> 5;
            case INT -> INT_DIGITS;
            case BIGINT -> 20;
            case DECIMAL -> ((DecimalType) type).precision() - scale(type);
            default -> -1;
        };
    }
}
