package dev.sinter.format.parquet.encode;

import dev.sinter.format.parquet.shaded.parquet.format.Encoding;
import dev.sinter.format.parquet.shaded.parquet.format.Type;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.spi.vector.Vector;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import org.jspecify.annotations.Nullable;

/** Gathers the values of one chunk, a page at a time. */
public interface ValueEncoder {
    static ValueEncoder of(DataType type) {
        return switch (type.kind()) {
            case BOOLEAN, VOID -> new BooleanEncoder();
            case FLOAT -> new FloatingEncoder(Float.BYTES);
            case DOUBLE -> new FloatingEncoder(Double.BYTES);
            case STRING, BINARY -> new StringEncoder();
            default ->
                switch (physicalType(type)) {
                    case INT32 -> new IntegerEncoder(Integer.BYTES);
                    case INT64 -> new IntegerEncoder(Long.BYTES);
                    default -> new WideDecimalEncoder();
                };
        };
    }

    /** Returns what an atomic type is stored as. */
    static Type physicalType(DataType type) {
        return switch (type.kind()) {
            case BOOLEAN, VOID -> Type.BOOLEAN;
            case TINYINT, SMALLINT, INT, DATE, YEAR_MONTH_INTERVAL -> Type.INT32;
            case BIGINT, TIMESTAMP, TIMESTAMP_NTZ, DAY_TIME_INTERVAL -> Type.INT64;
            case FLOAT -> Type.FLOAT;
            case DOUBLE -> Type.DOUBLE;
            case STRING, BINARY -> Type.BYTE_ARRAY;
            case DECIMAL ->
                RowLayout.isWideDecimal(type)
                        ? Type.FIXED_LEN_BYTE_ARRAY
                        : ((DecimalType) type).precision() <= 9 ? Type.INT32 : Type.INT64;
            case VARIANT, COLLATED_STRING, CALENDAR_INTERVAL, ARRAY, MAP, STRUCT ->
                throw new IllegalArgumentException(type + " is not atomic");
        };
    }

    /** Adds the values at some positions of a vector, none of which is null. */
    void add(Vector vector, int[] positions, int from, int to);

    /** Returns whether the page should end, because it or the dictionary has reached {@code bytes}. */
    boolean isFull(int bytes);

    long heapBytes();

    /** Writes the page's values, and starts the next page. With a dictionary of {@code bytes}, that will be PLAIN. */
    EncodedPage writePage(ByteOutput out, int bytes);

    /** Writes the dictionary, if any page has used one, and returns how many entries that was. */
    int writeDictionary(ByteOutput out);

    /** Compares two bounds. */
    int compare(byte[] a, byte[] b);

    /** {@code bounds} is null if the page has no values, or none that short bounds can describe. */
    record EncodedPage(Encoding encoding, @Nullable Bounds bounds) {}
}
