package dev.sinter.engine.execute.join;

import dev.sinter.engine.runtime.Slice;
import dev.sinter.spi.memory.RowLayout;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Some rows of a join's table, end to end. Each follows a header of two ints: a link to another row, and its length,
 * whose lowest bit marks a row that has found a partner. A row's address is its chunk's number and then its word.
 */
final class Chunk {
    /** The address of no row. */
    static final int NONE = -1;

    static final int HEADER = 2 * Integer.BYTES;

    private static final int WORD_BITS = 15;
    private static final int MARK = 1;

    /** No row starts beyond this. */
    static final int FULL_BYTES = RowLayout.WORD << WORD_BITS;

    static final int MOST_CHUNKS = 1 << (Integer.SIZE - 1 - WORD_BITS);

    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    final byte[] bytes;

    /** Where the next row would start. */
    int end;

    /** Where the last row that has a key starts. Until they are indexed, each links to the start of the one before. */
    int lastKeyed = NONE;

    Chunk(int capacity) {
        this.bytes = new byte[capacity];
    }

    boolean hasRoomFor(int length) {
        return HEADER + length <= bytes.length - end;
    }

    void add(Slice row, boolean keyed) {
        setLink(bytes, end, lastKeyed);
        INTS.set(bytes, end + Integer.BYTES, row.length());
        System.arraycopy(row.bytes(), row.offset(), bytes, end + HEADER, row.length());
        if (keyed) {
            lastKeyed = end;
        }
        end += HEADER + row.length();
    }

    static int address(int number, int start) {
        return number << WORD_BITS | start / RowLayout.WORD;
    }

    static int numberOf(int address) {
        return address >>> WORD_BITS;
    }

    static int startOf(int address) {
        return (address & ((1 << WORD_BITS) - 1)) * RowLayout.WORD;
    }

    static int link(byte[] bytes, int start) {
        return (int) INTS.get(bytes, start);
    }

    static void setLink(byte[] bytes, int start, int link) {
        INTS.set(bytes, start, link);
    }

    /** Returns the word at an offset within the row. */
    static long word(byte[] bytes, int start, int at) {
        return (long) LONGS.get(bytes, start + HEADER + at);
    }

    static Slice row(byte[] bytes, int start, Slice result) {
        return result.set(bytes, start + HEADER, (int) INTS.get(bytes, start + Integer.BYTES) & ~MARK);
    }

    static boolean isMarked(byte[] bytes, int start) {
        return (bytes[start + Integer.BYTES] & MARK) != 0;
    }

    /** Threads may race to mark a row, as they all write the same. */
    static void mark(byte[] bytes, int start) {
        if (!isMarked(bytes, start)) {
            bytes[start + Integer.BYTES] |= MARK;
        }
    }
}
