package dev.sinter.engine.execute.sort;

import dev.sinter.engine.runtime.Floats;
import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.runtime.Limits;
import dev.sinter.engine.runtime.Slice;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.OptionalLong;

/**
 * Builds a key whose unsigned bytes order as SQL orders the values in it. Every value ends itself, so no key is the start
 * of another of the same types, and equal values give equal bytes.
 *
 * <p>A value's first byte places it above the end of an array, and between the two nulls. An integer takes only the bytes
 * that it needs, so that a sort mostly decides on the first word.
 */
public final class OrderKey {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

    private static final int END = 0;
    private static final int ESCAPE = 1;
    private static final int LEAST_NULL = 1;
    private static final int PRESENT = 0x80;
    private static final int GREATEST_NULL = 0xFF;

    private byte[] bytes = new byte[64];
    private int length;
    private int partitionLength;

    public void clear() {
        length = 0;
        partitionLength = 0;
    }

    public int length() {
        return length;
    }

    /** Notes that the values so far are those by which a window divides its rows. */
    public void endPartitionKeys() {
        partitionLength = length;
    }

    int partitionLength() {
        return partitionLength;
    }

    byte[] bytes() {
        return bytes;
    }

    public void addNull(boolean least) {
        addByte(least ? LEAST_NULL : GREATEST_NULL);
    }

    /** Starts a struct or an array that is not null. */
    public void startNested() {
        addByte(PRESENT);
    }

    public void endArray() {
        addByte(END);
    }

    public void add(boolean value) {
        addByte(value ? PRESENT + 1 : PRESENT);
    }

    public void add(long value) {
        int sign = (int) (value >> 63);
        int size = Long.BYTES - (Long.numberOfLeadingZeros(value ^ sign) >>> 3);
        addWord((PRESENT + size) ^ sign, value << (Long.SIZE - Byte.SIZE * size), size);
    }

    public void add(double value) {
        long bits = Double.doubleToRawLongBits(Floats.normalize(value));
        addWord(PRESENT, bits ^ (bits >> 63 | Long.MIN_VALUE), Long.BYTES);
    }

    /** The high half tells how far the value lies beyond a long, so it takes one byte for most. */
    public void add(Int128 value) {
        add(value.high() + (value.low() >>> 63));
        add(value.low());
    }

    public void add(Slice value) {
        makeRoom(2L * value.length() + 2);
        byte[] target = bytes;
        int at = length;
        target[at++] = (byte) PRESENT;
        for (int i = 0; i < value.length(); i++) {
            byte next = value.byteAt(i);
            if ((next & 0xFF) <= ESCAPE) {
                target[at++] = ESCAPE;
            }
            target[at++] = next;
        }
        target[at++] = END;
        length = at;
    }

    /** Reverses the order of the values that were added since the key had this length. */
    public void reverseFrom(int start) {
        for (int at = start; at < length; at += Long.BYTES) {
            WORDS.set(bytes, at, ~(long) WORDS.get(bytes, at));
        }
    }

    /** Returns the eight bytes that start within the key at a depth as a number, with zeros past its end. */
    long word(int depth) {
        long word = (long) WORDS.get(bytes, depth);
        int remaining = length - depth;
        return remaining >= Long.BYTES ? word : word & ~(-1L >>> (remaining * Byte.SIZE));
    }

    /** Returns the integer that a key starts with, unless that is null. */
    static OptionalLong firstInteger(Slice key, boolean reversed) {
        int flip = reversed ? 0xFF : 0;
        int first = (key.byteAt(0) & 0xFF) ^ flip;
        if (first == LEAST_NULL || first == GREATEST_NULL) {
            return OptionalLong.empty();
        }
        long value = first < PRESENT ? -1 : 0;
        int size = ((first ^ (int) value) & 0xFF) - PRESENT;
        for (int i = 1; i <= size; i++) {
            value = value << Byte.SIZE | ((key.byteAt(i) & 0xFF) ^ flip);
        }
        return OptionalLong.of(value);
    }

    private void addByte(int value) {
        makeRoom(1);
        bytes[length++] = (byte) value;
    }

    private void addWord(int first, long word, int size) {
        makeRoom(1 + Long.BYTES);
        bytes[length] = (byte) first;
        WORDS.set(bytes, length + 1, word);
        length += 1 + size;
    }

    /** A word is kept spare, so that the last bytes can be handled as one. */
    private void makeRoom(long count) {
        if (length + count + Long.BYTES > bytes.length) {
            Limits.checkBytes((length + count) / 2);
            bytes = Arrays.copyOf(bytes, 2 * (int) (length + count) + Long.BYTES);
        }
    }
}
