package dev.sinter.internal.variant;

import static dev.sinter.ErrorCondition.MALFORMED_VARIANT;
import static dev.sinter.ErrorCondition.NESTING_TOO_DEEP;

import dev.sinter.SinterException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.UUID;

/**
 * Reads one variant in place. A value is known by the index of its first byte. The bytes may come from outside, so every
 * offset is checked as it is followed. It serves one thread.
 */
public final class VariantReader {
    private static final int UUID_BYTES = 16;
    private static final int MAX_DIGITS = 38;

    private byte[] bytes = {};
    private int root;
    private int valueEnd;
    private int end;
    private int stepsLeft;

    /** Creates a reader that points at nothing yet. */
    public VariantReader() {}

    /** Moves to a variant as a row holds it. */
    public VariantReader pointTo(byte[] source, int offset, int length) {
        bytes = source;
        end = offset + length;
        root = offset + Integer.BYTES;
        int size = unsigned(offset, Integer.BYTES, end);
        if (size >= end - root || (bytes[root + size] & 0x0F) != VariantEncoding.VERSION) {
            throw malformed();
        }
        valueEnd = root + size;
        stepsLeft = size;
        return this;
    }

    public static SinterException malformed() {
        return new SinterException(
                MALFORMED_VARIANT,
                "These bytes are not a variant. Check where they come from, or filter by is_valid_variant.");
    }

    public byte[] bytes() {
        return bytes;
    }

    public int root() {
        return root;
    }

    public int metadataStart() {
        return valueEnd;
    }

    public int metadataSize() {
        return end - valueEnd;
    }

    /** Counts a value of a walk over the whole. Offsets that share values could make a few bytes stand for very many. */
    public void visit(int depth) {
        if (--stepsLeft < 0) {
            throw malformed();
        }
        if (depth > VariantEncoding.MAX_DEPTH) {
            throw new SinterException(
                    NESTING_TOO_DEEP, "A variant nests more than " + VariantEncoding.MAX_DEPTH + " deep. Flatten it.");
        }
    }

    private int basic(int at) {
        return unsigned(at, 1, valueEnd) & 3;
    }

    private int detail(int at) {
        return unsigned(at, 1, valueEnd) >>> 2;
    }

    public VariantKind kind(int at) {
        if (basic(at) != VariantEncoding.PRIMITIVE) {
            return basic(at) == VariantEncoding.SHORT_STRING
                    ? VariantKind.STRING
                    : basic(at) == VariantEncoding.OBJECT ? VariantKind.OBJECT : VariantKind.ARRAY;
        }
        return switch (detail(at)) {
            case VariantEncoding.NULL -> VariantKind.NULL;
            case VariantEncoding.TRUE, VariantEncoding.FALSE -> VariantKind.BOOLEAN;
            case VariantEncoding.INT1, VariantEncoding.INT1 + 1, VariantEncoding.INT1 + 2, VariantEncoding.INT1 + 3 ->
                VariantKind.INTEGER;
            case VariantEncoding.DOUBLE -> VariantKind.DOUBLE;
            case VariantEncoding.DECIMAL4, VariantEncoding.DECIMAL4 + 1, VariantEncoding.DECIMAL4 + 2 ->
                VariantKind.DECIMAL;
            case VariantEncoding.DATE -> VariantKind.DATE;
            case VariantEncoding.TIMESTAMP -> VariantKind.TIMESTAMP;
            case VariantEncoding.TIMESTAMP_NTZ -> VariantKind.TIMESTAMP_NTZ;
            case VariantEncoding.FLOAT -> VariantKind.FLOAT;
            case VariantEncoding.BINARY -> VariantKind.BINARY;
            case VariantEncoding.LONG_STRING -> VariantKind.STRING;
            case VariantEncoding.UUID -> VariantKind.UUID;
            default -> throw malformed();
        };
    }

    /** Returns how many bytes a value takes. */
    public int size(int at) {
        long size = switch (kind(at)) {
            case NULL, BOOLEAN -> 1;
            case INTEGER -> 1 + (1 << (detail(at) - VariantEncoding.INT1));
            case DATE, FLOAT -> 1 + Integer.BYTES;
            case DOUBLE, TIMESTAMP, TIMESTAMP_NTZ -> 1 + Long.BYTES;
            case DECIMAL -> 2 + (Integer.BYTES << (detail(at) - VariantEncoding.DECIMAL4));
            case UUID -> 1 + UUID_BYTES;
            case STRING, BINARY ->
                basic(at) == VariantEncoding.SHORT_STRING
                        ? 1 + detail(at)
                        : 1L + Integer.BYTES + unsigned(at + 1, Integer.BYTES, valueEnd);
            case OBJECT, ARRAY -> (long) member(at, count(at)) - at;
        };
        if (size > valueEnd - at) {
            throw malformed();
        }
        return (int) size;
    }

    /** Returns a boolean as 0 or 1, an integer, a date, a timestamp, or the bits of a float or a double. */
    public long word(int at) {
        int width = size(at) - 1;
        long word = width == 0 ? (detail(at) == VariantEncoding.TRUE ? 1 : 0) : bytes[at + width];
        for (int i = width - 1; i > 0; i--) {
            word = word << Byte.SIZE | (bytes[at + i] & 0xFF);
        }
        return word;
    }

    /** Returns a decimal without its trailing zeros. */
    public BigDecimal decimal(int at) {
        byte[] bigEndian = new byte[size(at) - 2];
        for (int i = 0; i < bigEndian.length; i++) {
            bigEndian[i] = bytes[at + 1 + bigEndian.length - i];
        }
        BigDecimal value = new BigDecimal(new BigInteger(bigEndian), bytes[at + 1] & 0xFF);
        if (value.precision() > MAX_DIGITS || value.scale() > MAX_DIGITS) {
            throw malformed();
        }
        return value.stripTrailingZeros();
    }

    public UUID uuid(int at) {
        ByteBuffer halves = ByteBuffer.wrap(bytes, at + 1, size(at) - 1);
        return new UUID(halves.getLong(), halves.getLong());
    }

    /** Returns where the bytes of a string or a binary start. They end with the value. */
    public int contentStart(int at) {
        return at + (basic(at) == VariantEncoding.SHORT_STRING ? 1 : 1 + Integer.BYTES);
    }

    public int contentSize(int at) {
        return at + size(at) - contentStart(at);
    }

    /** Returns the number of an object's fields, or of an array's elements. */
    public int count(int at) {
        int count = unsigned(at + 1, countWidth(at), valueEnd);
        if (count > valueEnd - at) {
            throw malformed();
        }
        return count;
    }

    private int countWidth(int at) {
        return (detail(at) >>> (basic(at) == VariantEncoding.OBJECT ? 4 : 2) & 1) == 0 ? 1 : Integer.BYTES;
    }

    private int idWidth(int at) {
        return basic(at) == VariantEncoding.OBJECT ? (detail(at) >>> 2 & 3) + 1 : 0;
    }

    /** Returns the value of a field or an element. */
    public int member(int at, int index) {
        int width = (detail(at) & 3) + 1;
        long count = count(at);
        long offsets = at + 1L + countWidth(at) + count * idWidth(at);
        long member = offsets + (count + 1) * width + unsigned(offsets + (long) index * width, width, valueEnd);
        if (member > valueEnd) {
            throw malformed();
        }
        return (int) member;
    }

    /** Returns where the key of an object's field starts or, for {@code side} 1, ends. */
    public int keyBound(int at, int index, int side) {
        int id = unsigned(at + 1L + countWidth(at) + (long) index * idWidth(at), idWidth(at), valueEnd);
        int width = (bytes[valueEnd] >>> 6 & 3) + 1;
        long keys = unsigned(valueEnd + 1, width, end);
        long offsets = valueEnd + 1L + width;
        int start = unsigned(offsets + (long) id * width, width, end);
        int next = unsigned(offsets + (id + 1L) * width, width, end);
        long text = offsets + (keys + 1) * width;
        if (id >= keys || start > next || text + next > end) {
            throw malformed();
        }
        return (int) text + (side == 0 ? start : next);
    }

    public String key(int at, int index) {
        int start = keyBound(at, index, 0);
        return new String(bytes, start, keyBound(at, index, 1) - start, StandardCharsets.UTF_8);
    }

    /** Returns the index of the field with a key, or -1. Writers differ in how they order keys beyond ASCII, so each is tried. */
    public int indexOf(int at, byte[] key) {
        for (int index = count(at) - 1; index >= 0; index--) {
            if (Arrays.equals(bytes, keyBound(at, index, 0), keyBound(at, index, 1), key, 0, key.length)) {
                return index;
            }
        }
        return -1;
    }

    private int unsigned(long at, int width, int limit) {
        if (at + width > limit) {
            throw malformed();
        }
        int value = 0;
        for (int i = width - 1; i >= 0; i--) {
            value = value << Byte.SIZE | (bytes[(int) at + i] & 0xFF);
        }
        if (value < 0) {
            throw malformed();
        }
        return value;
    }
}
