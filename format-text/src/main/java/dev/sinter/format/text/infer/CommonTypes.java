package dev.sinter.format.text.infer;

import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.util.EnumSet;
import java.util.Set;

/** The types that hold the values of two others. */
public final class CommonTypes {
    private static final int INT_DIGITS = 10;
    private static final int BIGINT_DIGITS = 20;

    private static final Set<DataType.Kind> NUMBERS = EnumSet.range(DataType.Kind.TINYINT, DataType.Kind.DECIMAL);

    private CommonTypes() {}

    /** Returns the narrowest type for the texts of two atomic ones, which at worst is a string. */
    public static DataType of(DataType a, DataType b) {
        if (a.equals(b) || b.equals(DataType.VOID)) {
            return a;
        }
        if (a.equals(DataType.VOID)) {
            return b;
        }
        if (isNumber(a) && isNumber(b)) {
            return ofNumbers(a, b);
        }
        return isTime(a) && isTime(b) ? DataType.TIMESTAMP : DataType.STRING;
    }

    private static DataType ofNumbers(DataType a, DataType b) {
        if (a.equals(DataType.DOUBLE) || b.equals(DataType.DOUBLE)) {
            return DataType.DOUBLE;
        }
        if (!(a instanceof DecimalType) && !(b instanceof DecimalType)) {
            return DataType.BIGINT;
        }
        DecimalType first = asDecimal(a);
        DecimalType second = asDecimal(b);
        return decimal(
                Math.max(first.precision() - first.scale(), second.precision() - second.scale()),
                Math.max(first.scale(), second.scale()));
    }

    /** Returns a decimal with so many digits on each side of the point, or a double if there is none. */
    public static DataType decimal(long wholeDigits, long scale) {
        long precision = Math.max(0, wholeDigits) + scale;
        return scale < 0 || precision > DecimalType.MAX_PRECISION
                ? DataType.DOUBLE
                : DecimalType.of((int) Math.max(1, precision), (int) scale);
    }

    private static DecimalType asDecimal(DataType type) {
        return type instanceof DecimalType decimal
                ? decimal
                : DecimalType.of(type.equals(DataType.INT) ? INT_DIGITS : BIGINT_DIGITS, 0);
    }

    public static boolean isNumber(DataType type) {
        return NUMBERS.contains(type.kind());
    }

    public static boolean isTime(DataType type) {
        return type.equals(DataType.DATE) || type.equals(DataType.TIMESTAMP);
    }
}
