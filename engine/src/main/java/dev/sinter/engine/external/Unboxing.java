package dev.sinter.engine.external;

import dev.sinter.SinterException;
import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.spi.input.ExternalValues;
import dev.sinter.spi.input.StructReader;
import dev.sinter.spi.input.UnfitValue;
import dev.sinter.spi.input.Utf8Text;
import dev.sinter.types.DataType;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What generated code calls to read a caller's values. Each method has the usual class inline, and leaves all others to
 * {@link ExternalValues}. A null gives anything, as its flag is kept apart. Bytes are copied, since a holder would keep
 * the caller's array alive after the call.
 */
public final class Unboxing {
    private Unboxing() {}

    public static boolean toBoolean(@Nullable Object value) {
        return value instanceof Boolean usual ? usual : toBits(value, DataType.BOOLEAN) != 0;
    }

    public static int toInt(@Nullable Object value) {
        return value instanceof Integer usual ? usual : (int) toBits(value, DataType.INT);
    }

    public static long toLong(@Nullable Object value) {
        return value instanceof Long usual ? usual : toBits(value, DataType.BIGINT);
    }

    public static float toFloat(@Nullable Object value) {
        return value instanceof Float usual ? usual : Float.intBitsToFloat((int) toBits(value, DataType.FLOAT));
    }

    public static double toDouble(@Nullable Object value) {
        return value instanceof Double usual ? usual : Double.longBitsToDouble(toBits(value, DataType.DOUBLE));
    }

    public static long toBits(@Nullable Object value, DataType type) {
        return value == null ? 0 : ExternalValues.bits(type, value);
    }

    public static Slice fill(@Nullable Object value, DataType type, Slice result) {
        return value == null ? result : copy(ExternalValues.bytes(type, value), result);
    }

    public static Int128 fill(@Nullable Object value, DataType type, Int128 result) {
        return value == null ? result : result.set(new BigInteger(ExternalValues.bytes(type, value)));
    }

    /** Fills a slice with the UTF-8 of a string. */
    public static Slice encode(@Nullable Object value, Slice result) {
        if (value instanceof String text) {
            return encodeText(text, result);
        } else if (value instanceof Utf8Text text) {
            return result.clear().append(text.bytes(), 0, text.length());
        }
        return value == null ? result : encodeText(ExternalValues.text(DataType.STRING, value), result);
    }

    private static Slice encodeText(String text, Slice result) {
        // The JDK's encoder is vectorized, which pays for its array unless the text is short.
        if (text.length() > 2 * Long.BYTES) {
            return copy(text.getBytes(StandardCharsets.UTF_8), result);
        }
        byte[] bytes = result.allocate(text.length());
        int seen = 0;
        for (int i = 0; i < text.length(); i++) {
            seen |= text.charAt(i);
            bytes[i] = (byte) text.charAt(i);
        }
        return seen < 0x80 ? result : copy(text.getBytes(StandardCharsets.UTF_8), result);
    }

    private static Slice copy(byte[] bytes, Slice result) {
        System.arraycopy(bytes, 0, result.allocate(bytes.length), 0, bytes.length);
        return result;
    }

    /** Returns a string as it would be after encoding and decoding, which only changes a surrogate that has no partner. */
    public static String toText(Object value) {
        String text = value instanceof String usual ? usual : ExternalValues.text(DataType.STRING, value);
        for (int i = 0; i < text.length(); i++) {
            if (Character.isSurrogate(text.charAt(i))) {
                return new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8);
            }
        }
        return text;
    }

    public static @Nullable Object[] fields(Object struct, StructReader reader) {
        @Nullable Object[] fields;
        try {
            fields = reader.read(struct);
        } catch (SinterException ofTheInput) {
            // As it is, it would be given a place in the statement.
            throw new UnfitValue(place -> ofTheInput);
        }
        if (fields == null) {
            throw ExternalValues.mismatch(reader.wanted().struct(), struct);
        }
        return fields;
    }

    public static List<?> elements(Object array, DataType type) {
        return array instanceof ArrayList<?> usual ? usual : ExternalValues.elements(type, array);
    }

    public static Map<?, ?> map(Object map, DataType type) {
        if (map instanceof HashMap<?, ?> usual) {
            return usual;
        } else if (map instanceof Map<?, ?> other) {
            return other;
        }
        throw ExternalValues.mismatch(type, map);
    }

    public static int @Nullable [] asInts(Object array) {
        return array instanceof int[] primitives ? primitives : null;
    }

    public static long @Nullable [] asLongs(Object array) {
        return array instanceof long[] primitives ? primitives : null;
    }

    public static float @Nullable [] asFloats(Object array) {
        return array instanceof float[] primitives ? primitives : null;
    }

    public static double @Nullable [] asDoubles(Object array) {
        return array instanceof double[] primitives ? primitives : null;
    }
}
