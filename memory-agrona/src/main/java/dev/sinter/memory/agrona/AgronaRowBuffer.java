package dev.sinter.memory.agrona;

import static dev.sinter.ErrorCondition.ROW_TOO_LARGE;
import static dev.sinter.spi.memory.RowLayout.WORD;
import static org.agrona.UnsafeAccess.UNSAFE;

import dev.sinter.SinterException;
import dev.sinter.spi.memory.RowBuffer;
import dev.sinter.spi.memory.RowLayout;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.agrona.ExpandableArrayBuffer;
import org.agrona.UnsafeAccess;

/**
 * The buffer that generated code writes rows into. An Agrona buffer owns and grows the memory. Writes go straight to
 * its array, because the capacity was checked once, when the space was added.
 *
 * <p>The methods are small enough that HotSpot inlines them, and what is rare lies in methods of its own.
 */
public final class AgronaRowBuffer implements RowBuffer {
    /** With assertions on, as in tests, every write is checked against the space that was added. */
    private static final boolean CHECKED = AgronaRowBuffer.class.desiredAssertionStatus();

    private static final long BASE = UnsafeAccess.ARRAY_BYTE_BASE_OFFSET;
    private static final long LONGS_BASE = UNSAFE.arrayBaseOffset(long[].class);
    private static final long DOUBLES_BASE = UNSAFE.arrayBaseOffset(double[].class);

    /** Text up to this long is copied as four words, whatever its length. */
    private static final int SHORT_TEXT = 4 * WORD;
    /** Bytes kept free past the end, so that an addition may store whole words there instead of branching. */
    private static final int SLACK = SHORT_TEXT + WORD;
    /** The shortest run of words that a block copy moves faster than a loop. */
    private static final int LONG_RUN = 16;

    static final int MAX_SIZE = ExpandableArrayBuffer.MAX_ARRAY_LENGTH - SLACK - WORD;

    private final ExpandableArrayBuffer owner = new ExpandableArrayBuffer(0);
    private final LongConsumer reserve;
    private byte[] memory = owner.byteArray();
    private int size;

    AgronaRowBuffer(LongConsumer reserve) {
        this.reserve = reserve;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public void truncate(int size) {
        if (CHECKED) {
            check(0, size);
        }
        this.size = size;
    }

    @Override
    public byte[] array() {
        return memory;
    }

    @Override
    public int reserve(int bytes) {
        return add(unsigned(bytes));
    }

    @Override
    public int startRow(int fieldCount) {
        int at = add(RowLayout.nullBytes(fieldCount) + unsigned(fieldCount) * WORD);
        clearNullBits(at, fieldCount);
        return at;
    }

    @Override
    public int startArray(int length, int elementWidth) {
        int at = add(RowLayout.arrayHeaderBytes(length) + RowLayout.padded(unsigned(length) * elementWidth));
        if (elementWidth < WORD) {
            store(size - WORD, 0);
        }
        store(at, length);
        clearNullBits(at + WORD, length);
        return at;
    }

    @Override
    public int append(byte[] source, int offset, int length) {
        int at = add(RowLayout.padded(unsigned(length)));
        if (length <= SHORT_TEXT && offset >= 0 && offset <= source.length - SHORT_TEXT) {
            copyShortText(source, BASE + offset, at);
        } else {
            System.arraycopy(source, offset, memory, at, length);
        }
        store(at + length, 0);
        return at;
    }

    @Override
    public void setBit(int at, int index) {
        setBitOfByte(address(at, index >>> 3, Byte.BYTES), index & 7);
    }

    @Override
    public void putByte(int at, int index, int value) {
        UNSAFE.putByte(memory(), address(at, index, Byte.BYTES), (byte) value);
    }

    @Override
    public void putShort(int at, int index, int value) {
        UNSAFE.putShort(memory(), address(at, index, Short.BYTES), (short) value);
    }

    @Override
    public void putInt(int at, int index, int value) {
        UNSAFE.putInt(memory(), address(at, index, Integer.BYTES), value);
    }

    @Override
    public void putLong(int at, int index, long value) {
        UNSAFE.putLong(memory(), address(at, index, Long.BYTES), value);
    }

    @Override
    public void putFloat(int at, int index, float value) {
        UNSAFE.putFloat(memory(), address(at, index, Float.BYTES), value);
    }

    @Override
    public void putDouble(int at, int index, double value) {
        UNSAFE.putDouble(memory(), address(at, index, Double.BYTES), value);
    }

    @Override
    public void putIntegers(int at, int width, long[] source, int from, int count) {
        switch (width) {
            case Byte.BYTES -> {
                for (int i = 0; i < count; i++) {
                    putByte(at, i, (int) source[from + i]);
                }
            }
            case Short.BYTES -> {
                for (int i = 0; i < count; i++) {
                    putShort(at, i, (int) source[from + i]);
                }
            }
            case Integer.BYTES -> {
                for (int i = 0; i < count; i++) {
                    putInt(at, i, (int) source[from + i]);
                }
            }
            default -> putLongs(at, source, from, count);
        }
    }

    @Override
    public void putFractions(int at, int width, double[] source, int from, int count) {
        if (width == Float.BYTES) {
            for (int i = 0; i < count; i++) {
                putFloat(at, i, (float) source[from + i]);
            }
        } else if (count < LONG_RUN) {
            for (int i = 0; i < count; i++) {
                putDouble(at, i, source[from + i]);
            }
        } else {
            copyWords(at, source, DOUBLES_BASE, Objects.checkFromIndexSize(from, count, source.length), count);
        }
    }

    private void putLongs(int at, long[] source, int from, int count) {
        if (count < LONG_RUN) {
            for (int i = 0; i < count; i++) {
                putLong(at, i, source[from + i]);
            }
        } else {
            copyWords(at, source, LONGS_BASE, Objects.checkFromIndexSize(from, count, source.length), count);
        }
    }

    private void copyWords(int at, Object source, long sourceBase, int from, int count) {
        long bytes = (long) count * WORD;
        UNSAFE.copyMemory(source, sourceBase + (long) from * WORD, memory, address(at, 0, count * WORD), bytes);
    }

    /** Loads before it stores, as the source may be this buffer. */
    private void copyShortText(byte[] source, long from, int at) {
        long first = UNSAFE.getLong(source, from);
        long second = UNSAFE.getLong(source, from + WORD);
        long third = UNSAFE.getLong(source, from + 2 * WORD);
        long fourth = UNSAFE.getLong(source, from + 3 * WORD);
        store(at, first);
        store(at + WORD, second);
        store(at + 2 * WORD, third);
        store(at + 3 * WORD, fourth);
    }

    private void setBitOfByte(long address, int bit) {
        UNSAFE.putByte(memory(), address, (byte) (UNSAFE.getByte(memory(), address) | 1 << bit));
    }

    private void clearNullBits(int at, int count) {
        store(at, 0);
        if (count > Long.SIZE) {
            clear(at, RowLayout.nullBytes(count));
        }
    }

    private void clear(int at, int bytes) {
        Arrays.fill(memory, at, at + bytes, (byte) 0);
    }

    /** Writes a word, which may lie in the slack. */
    private void store(int at, long word) {
        UNSAFE.putLong(memory(), BASE + at, word);
    }

    private int add(long bytes) {
        int at = size;
        size = ensureRoom(at + bytes);
        return at;
    }

    private int ensureRoom(long end) {
        if (end > memory.length - SLACK) {
            grow(end);
        }
        return (int) end;
    }

    private void grow(long end) {
        int least = checkSize(end) + SLACK;
        reserve.accept(least - memory.length);
        owner.checkLimit(least);
        memory = owner.byteArray();
        // Agrona chooses how much room to leave.
        reserve.accept(memory.length - least);
    }

    static int checkSize(long end) {
        if (end > MAX_SIZE) {
            throw new SinterException(
                    ROW_TOO_LARGE,
                    "A row needs " + end + " bytes or more, and the binary row format ends at " + MAX_SIZE
                            + ". Select fewer or smaller values, or spread them over several rows.");
        }
        return (int) end;
    }

    /** Unless HotSpot knows that the base is an array, and so not null, it fences each write and reloads every field. */
    private byte[] memory() {
        return Objects.requireNonNull(memory);
    }

    /** In longs, so that a constant index becomes part of the instruction, and a loop over indexes can be vectorized. */
    private long address(int at, int index, int bytes) {
        if (CHECKED) {
            check(at + index * bytes, bytes);
        }
        return BASE + at + (long) index * bytes;
    }

    private void check(int at, int bytes) {
        Objects.checkFromIndexSize(at, bytes, size);
    }

    /** A size that overflowed on its way here is negative. Read as unsigned, it is refused as too large. */
    private static long unsigned(int size) {
        return Integer.toUnsignedLong(size);
    }
}
