package dev.sinter.spi.vector;

import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;

/**
 * How the values of a type are held: in rows, in vectors and in generated code. Code that only moves values goes by
 * this.
 */
public enum PhysicalType {
    /** That of the untyped null, which has no values. */
    NONE(Long.BYTES),
    BOOLEAN(1),
    BYTE(1),
    SHORT(2),
    INT(4),
    LONG(Long.BYTES),
    FLOAT(4),
    DOUBLE(Long.BYTES),
    WIDE_DECIMAL(Long.BYTES),
    BYTES(Long.BYTES),
    ARRAY(Long.BYTES),
    MAP(Long.BYTES),
    STRUCT(Long.BYTES);

    /** The most digits of a decimal that is held in a {@code long}. */
    public static final int MAX_LONG_DIGITS = 18;

    private final int elementWidth;

    PhysicalType(int elementWidth) {
        this.elementWidth = elementWidth;
    }

    /** Returns how a type is held. */
    public static PhysicalType of(DataType type) {
        return switch (type.kind()) {
            case VOID -> NONE;
            case BOOLEAN -> BOOLEAN;
            case TINYINT -> BYTE;
            case SMALLINT -> SHORT;
            case INT, DATE, YEAR_MONTH_INTERVAL -> INT;
            case BIGINT, TIMESTAMP, TIMESTAMP_NTZ, DAY_TIME_INTERVAL -> LONG;
            case FLOAT -> FLOAT;
            case DOUBLE -> DOUBLE;
            case DECIMAL -> ((DecimalType) type).precision() > MAX_LONG_DIGITS ? WIDE_DECIMAL : LONG;
            case STRING, COLLATED_STRING, BINARY, CALENDAR_INTERVAL, VARIANT -> BYTES;
            case ARRAY -> ARRAY;
            case MAP -> MAP;
            case STRUCT -> STRUCT;
        };
    }

    /** Returns the bytes that an element takes in the fixed part of an array. */
    public int elementWidth() {
        return elementWidth;
    }

    /** Returns whether a value lies in a variable part, and not in its slot. */
    public boolean isVariable() {
        return compareTo(WIDE_DECIMAL) >= 0;
    }
}
