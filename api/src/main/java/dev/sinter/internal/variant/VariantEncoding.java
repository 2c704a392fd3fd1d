package dev.sinter.internal.variant;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The numbers of the encoding. A value's first byte has its basic type in the low two bits, and details in the others. */
public final class VariantEncoding {
    public static final int VERSION = 1;

    public static final int PRIMITIVE = 0;
    public static final int SHORT_STRING = 1;
    public static final int OBJECT = 2;
    public static final int ARRAY = 3;

    public static final int NULL = 0;
    public static final int TRUE = 1;
    public static final int FALSE = 2;

    /** Those of two, four and eight bytes follow. */
    public static final int INT1 = 3;

    public static final int DOUBLE = 7;

    /** Those of eight and sixteen bytes follow. */
    public static final int DECIMAL4 = 8;

    public static final int DATE = 11;
    public static final int TIMESTAMP = 12;
    public static final int TIMESTAMP_NTZ = 13;
    public static final int FLOAT = 14;
    public static final int BINARY = 15;
    public static final int LONG_STRING = 16;
    public static final int UUID = 20;

    /** As deep as Spark's JSON parser goes. */
    public static final int MAX_DEPTH = 1000;

    private VariantEncoding() {}

    /** Returns a variant as a row holds it: the size of the value, then the value, then the metadata. */
    public static byte[] join(byte[] value, byte[] metadata) {
        return ByteBuffer.allocate(Integer.BYTES + value.length + metadata.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(value.length)
                .put(value)
                .put(metadata)
                .array();
    }
}
