package dev.sinter.engine.execute.sort;

import dev.sinter.engine.runtime.Slice;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.LongConsumer;

/**
 * Rows, each beside its key, in chunks of memory that never move. A record's address is its chunk's number and then its
 * offset. One thread adds; after that, any number may read.
 */
final class Records {
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    private static final int KEY_LENGTH = 0;
    private static final int PARTITION_LENGTH = 4;
    private static final int ROW_LENGTH = 8;
    private static final int KEY = 12;

    /** Below the size from which a collector gives an array regions of its own. */
    private static final int LARGEST_CHUNK = 256 * 1024;

    private final LongConsumer reserve;
    private byte[][] chunks = {};
    private int chunkCount;
    private byte[] last = {};
    private int used;
    private long reserved;

    Records(LongConsumer reserve) {
        this.reserve = reserve;
    }

    /** Copies a key and a row, and returns their address. */
    long add(OrderKey key, byte[] row, int rowLength) {
        long address = allocate(KEY + key.length() + rowLength);
        int at = (int) address;
        INTS.set(last, at + KEY_LENGTH, key.length());
        INTS.set(last, at + PARTITION_LENGTH, key.partitionLength());
        INTS.set(last, at + ROW_LENGTH, rowLength);
        System.arraycopy(key.bytes(), 0, last, at + KEY, key.length());
        System.arraycopy(row, 0, last, at + KEY + key.length(), rowLength);
        return address;
    }

    /** Copies a record from elsewhere, and returns its address here. */
    long add(Records source, long address) {
        int size = KEY + source.keyLength(address) + source.field(address, ROW_LENGTH);
        long copy = allocate(size);
        System.arraycopy(source.chunk(address), (int) address, last, (int) copy, size);
        return copy;
    }

    /** Takes over the records of another, and returns what must be added to their addresses. */
    long adopt(Records other) {
        long shift = (long) chunkCount << 32;
        for (int i = 0; i < other.chunkCount; i++) {
            addChunk(other.chunks[i]);
        }
        used = last.length;
        reserved += other.reserved;
        return shift;
    }

    /** Counts memory that lives as long as these records do, before it is taken. */
    void take(long bytes) {
        reserve.accept(bytes);
        reserved += bytes;
    }

    /** Gives the memory back to the budget. */
    void release() {
        reserve.accept(-reserved);
        reserved = 0;
    }

    int keyLength(long address) {
        return field(address, KEY_LENGTH);
    }

    /** Returns the word that starts within a key at {@code depth}. */
    long keyWord(long address, int depth) {
        return OrderKey.word(chunk(address), (int) address + KEY + depth, keyLength(address) - depth);
    }

    Slice key(long address, Slice result) {
        return result.set(chunk(address), (int) address + KEY, keyLength(address));
    }

    Slice partitionKey(long address, Slice result) {
        return result.set(chunk(address), (int) address + KEY, field(address, PARTITION_LENGTH));
    }

    Slice row(long address, Slice result) {
        return result.set(chunk(address), (int) address + KEY + keyLength(address), field(address, ROW_LENGTH));
    }

    private byte[] chunk(long address) {
        return chunks[(int) (address >>> 32)];
    }

    private int field(long address, int offset) {
        return (int) INTS.get(chunk(address), (int) address + offset);
    }

    /** A chunk ends in a spare word, so that the end of any key can be read as one. */
    private long allocate(int size) {
        if (size + Long.BYTES > last.length - used) {
            int capacity = Math.max(size + Long.BYTES, (int) Math.min(LARGEST_CHUNK, reserved + 1024));
            take(capacity);
            addChunk(new byte[capacity]);
        }
        used += size;
        return (long) (chunkCount - 1) << 32 | (used - size);
    }

    private void addChunk(byte[] chunk) {
        if (chunkCount == chunks.length) {
            chunks = Arrays.copyOf(chunks, 2 * chunkCount + 4);
        }
        chunks[chunkCount++] = chunk;
        last = chunk;
        used = 0;
    }
}
