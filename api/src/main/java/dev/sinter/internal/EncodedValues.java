package dev.sinter.internal;

import dev.sinter.CalendarInterval;
import dev.sinter.Variant;
import dev.sinter.internal.variant.VariantEncoding;
import dev.sinter.internal.variant.VariantReader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** The bytes that a row has for a variant or a calendar interval. */
public final class EncodedValues {
    public static final int INTERVAL_BYTES = 16;

    private EncodedValues() {}

    public static byte[] bytesOf(Variant variant) {
        return VariantEncoding.join(variant.value(), variant.metadata());
    }

    public static Variant variantOf(byte[] bytes) {
        int size = bytes.length < Integer.BYTES ? -1 : buffer(bytes).getInt();
        if (size < 0 || size > bytes.length - Integer.BYTES) {
            throw VariantReader.malformed();
        }
        int end = Integer.BYTES + size;
        return Variant.of(Arrays.copyOfRange(bytes, Integer.BYTES, end), Arrays.copyOfRange(bytes, end, bytes.length));
    }

    public static byte[] bytesOf(CalendarInterval interval) {
        return buffer(new byte[INTERVAL_BYTES])
                .putInt(interval.months())
                .putInt(interval.days())
                .putLong(interval.micros())
                .array();
    }

    public static CalendarInterval intervalOf(byte[] bytes) {
        ByteBuffer parts = buffer(bytes);
        return new CalendarInterval(parts.getInt(), parts.getInt(), parts.getLong());
    }

    private static ByteBuffer buffer(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
