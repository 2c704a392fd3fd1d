package dev.sinter.engine.runtime;

import dev.sinter.SinterException;
import dev.sinter.spi.memory.RowBuffer;
import dev.sinter.spi.memory.RowLayout;

/**
 * Reads the binary row format, and writes its wide decimals. The bytes may come from outside, so every offset and
 * length is checked as it is followed.
 */
public final class Rows {
    private Rows() {}

    public static boolean isNull(Slice container, int bitsAt, int index) {
        return (container.byteAt(bitsAt + (index >>> 3)) & (1 << (index & 7))) != 0;
    }

    public static int shortAt(Slice container, int at) {
        return (container.byteAt(at) & 0xFF) | container.byteAt(at + 1) << 8;
    }

    /** Points {@code part} at the variable part that a slot describes, which must have at least {@code least} bytes. */
    public static Slice part(Slice container, int slotAt, int least, Slice part) {
        long slot = container.longAt(slotAt);
        return range(container, (int) (slot >>> 32), (int) slot, least, part);
    }

    public static int arrayLength(Slice array, int elementWidth) {
        long length = array.longAt(0);
        if (length >>> 31 != 0 || RowLayout.arrayHeaderBytes((int) length) + length * elementWidth > array.length()) {
            throw malformed();
        }
        return (int) length;
    }

    public static Slice keys(Slice map, Slice keys) {
        return range(map, RowLayout.WORD, keyBytes(map), RowLayout.WORD, keys);
    }

    public static Slice values(Slice map, Slice values) {
        int start = RowLayout.WORD + keyBytes(map);
        range(map, start, map.length() - start, RowLayout.WORD, values);
        if (values.longAt(0) != map.longAt(RowLayout.WORD)) {
            throw malformed();
        }
        return values;
    }

    private static int keyBytes(Slice map) {
        long size = map.longAt(0);
        if (size < RowLayout.WORD || size > map.length()) {
            throw malformed();
        }
        return (int) size;
    }

    private static Slice range(Slice container, int from, int size, int least, Slice part) {
        if (from < 0 || size < least || size > container.length() - from) {
            throw malformed();
        }
        return part.set(container, from, size);
    }

    public static Int128 decodeWide(Slice bigEndian, Int128 result) {
        if (bigEndian.length() > RowLayout.WIDE_DECIMAL_BYTES) {
            throw malformed();
        }
        long low = bigEndian.byteAt(0);
        long high = low >> 63;
        for (int i = 1; i < bigEndian.length(); i++) {
            high = high << 8 | low >>> 56;
            low = low << 8 | (bigEndian.byteAt(i) & 0xFF);
        }
        return result.set(high, low);
    }

    /** Adds a wide decimal to the buffer, taking all 16 bytes if {@code fixed}, and returns its unpadded size. */
    public static int appendWide(RowBuffer buffer, Int128 value, boolean fixed) {
        long sign = value.high() >> 63;
        int bits = value.high() != sign
                ? 128 - Long.numberOfLeadingZeros(value.high() ^ sign)
                : 64 - Long.numberOfLeadingZeros(value.low() ^ sign);
        int size = bits / 8 + 1;
        int spareBits = (RowLayout.WIDE_DECIMAL_BYTES - size) * 8;
        long first = spareBits >= 64
                ? value.low() << (spareBits - 64)
                : value.high() << spareBits | value.low() >>> 1 >>> (63 - spareBits);
        boolean twoWords = fixed || size > RowLayout.WORD;
        int at = buffer.reserve(twoWords ? 2 * RowLayout.WORD : RowLayout.WORD);
        buffer.putLong(at, 0, Long.reverseBytes(first));
        if (twoWords) {
            buffer.putLong(at, 1, spareBits >= 64 ? 0 : Long.reverseBytes(value.low() << spareBits));
        }
        return size;
    }

    /** Adds the bytes that a row keeps for a wide decimal even when it is null, and returns where they start. */
    public static int appendNullWide(RowBuffer buffer) {
        int at = buffer.reserve(RowLayout.WIDE_DECIMAL_BYTES);
        buffer.putLong(at, 0, 0);
        buffer.putLong(at, 1, 0);
        return at;
    }

    public static long slot(int offset, int size) {
        return (long) offset << 32 | size;
    }

    public static SinterException malformed() {
        return new SinterException(
                "MALFORMED_ROW",
                "An offset or a length in a row's bytes points outside them."
                        + " Check that the bytes are a whole unsafe row of the schema that was given.");
    }
}
