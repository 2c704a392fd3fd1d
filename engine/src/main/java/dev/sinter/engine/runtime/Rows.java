package dev.sinter.engine.runtime;

import static dev.sinter.ErrorCondition.MALFORMED_ROW;

import dev.sinter.SinterException;
import dev.sinter.spi.memory.RowBuffer;
import dev.sinter.spi.memory.RowLayout;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Reads the binary row format, and writes its words and wide decimals. The bytes may come from outside, so every offset
 * and length is checked as it is followed.
 */
public final class Rows implements Brief {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    private static final int FEW_WORDS = 4;

    private Rows() {}

    public static boolean isNull(byte[] bytes, int bitsAt, int index) {
        return (bytes[bitsAt + (index >>> 3)] & (1 << (index & 7))) != 0;
    }

    public static boolean isNull(Slice container, int bitsAt, int index) {
        return isNull(container.bytes(), container.offset() + bitsAt, index);
    }

    public static int shortAt(byte[] bytes, int at) {
        return (bytes[at] & 0xFF) | bytes[at + 1] << 8;
    }

    public static int intAt(byte[] bytes, int at) {
        return (int) INTS.get(bytes, at);
    }

    public static long longAt(byte[] bytes, int at) {
        return (long) LONGS.get(bytes, at);
    }

    public static void putLong(byte[] bytes, int at, long word) {
        LONGS.set(bytes, at, word);
    }

    /** Copies whole words. For a few, a loop is faster than the call that {@code arraycopy} makes. */
    public static void copyWords(byte[] source, int from, byte[] target, int to, int bytes) {
        if (bytes > FEW_WORDS * RowLayout.WORD) {
            System.arraycopy(source, from, target, to, bytes);
            return;
        }
        for (int at = 0; at < bytes; at += RowLayout.WORD) {
            putLong(target, to + at, longAt(source, from + at));
        }
    }

    public static double doubleAt(byte[] bytes, int at) {
        return Double.longBitsToDouble(longAt(bytes, at));
    }

    /**
     * Checks that bytes from outside are a row, and not something else. Read as a row, any text has null fields, and the
     * first of them lies past the last field or has a slot that is not zero.
     */
    public static void checkIsRow(Slice row, int fieldCount) {
        if (row.length() % RowLayout.WORD != 0 || row.length() < RowLayout.slotOffset(fieldCount, fieldCount)) {
            throw notRow();
        }
        if (fieldCount > 0 && row.longAt(0) != 0) {
            int firstNull = Long.numberOfTrailingZeros(row.longAt(0));
            if (firstNull >= fieldCount || row.intAt(RowLayout.slotOffset(fieldCount, firstNull)) != 0) {
                throw notRow();
            }
        }
    }

    private static SinterException notRow() {
        return new SinterException(
                MALFORMED_ROW,
                "These bytes are not an unsafe row of the schema that was given. If they are text, such as JSON, give it as the value of a column and read it with from_json.");
    }

    /** Returns the slot of a variable part, which must lie within its container and have at least {@code least} bytes. */
    public static long slotAt(byte[] bytes, int at, int containerSize, int least) {
        return checked(longAt(bytes, at), containerSize, least);
    }

    /** Points {@code part} at the variable part that a slot describes. */
    public static Slice part(Slice container, int slotAt, int least, Slice part) {
        return part(container, checked(container.longAt(slotAt), container.length(), least), part);
    }

    /** Points {@code part} at the variable part of a slot that has been checked. */
    public static Slice part(Slice container, long slot, Slice part) {
        return part.set(container, (int) (slot >>> 32), (int) slot);
    }

    /** Points {@code element} at one of an array of variable parts, which is not null. */
    public static Slice element(Slice array, int index, Slice element) {
        return part(array, RowLayout.arrayHeaderBytes(array.intAt(0)) + index * RowLayout.WORD, 0, element);
    }

    public static int arrayLength(byte[] bytes, int start, int size, int elementWidth) {
        long length = longAt(bytes, start);
        if (length >>> 31 != 0 || RowLayout.arrayHeaderBytes((int) length) + length * elementWidth > size) {
            throw malformed();
        }
        return (int) length;
    }

    /** Returns a slot for the array of a map's keys. */
    public static long keys(byte[] bytes, int start, int size) {
        long keyBytes = longAt(bytes, start);
        if (keyBytes < RowLayout.WORD || keyBytes > size - RowLayout.WORD) {
            throw malformed();
        }
        return slot(RowLayout.WORD, (int) keyBytes);
    }

    /** Returns a slot for the array of a map's values. */
    public static long values(byte[] bytes, int start, int size) {
        int offset = RowLayout.WORD + (int) keys(bytes, start, size);
        if (size - offset < RowLayout.WORD || longAt(bytes, start + offset) != longAt(bytes, start + RowLayout.WORD)) {
            throw malformed();
        }
        return slot(offset, size - offset);
    }

    private static long checked(long slot, int containerSize, int least) {
        if (slot < 0 || (int) slot < least || (int) slot > containerSize - (int) (slot >>> 32)) {
            throw malformed();
        }
        return slot;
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
                MALFORMED_ROW,
                "An offset or a length in a row's bytes points outside them."
                        + " Check that the bytes are a whole unsafe row of the schema that was given.");
    }
}
