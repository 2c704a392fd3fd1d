package dev.sinter.format.parquet.encode;

import dev.sinter.files.io.Words;
import java.util.Arrays;

/**
 * The distinct values of a chunk, in PLAIN form and numbered as they came. A value is found by a key of 64 bits, which
 * is the whole of a number or of a short string.
 */
final class Dictionary {
    private static final long MIXER = 0x9e37_79b9_7f4a_7c15L;
    private static final int EMPTY = 0;
    private static final int SMALL_SIZE = 1024;

    private final ByteOutput entries = new ByteOutput();

    /** Open addressing, at most half full. A slot holds an id plus one. */
    private int[] table = new int[8];

    private long[] keys = new long[4];

    /** Where each entry starts, and the last one ends. */
    private int[] offsets = new int[keys.length + 1];

    private int size;

    int size() {
        return size;
    }

    ByteOutput entries() {
        return entries;
    }

    int offset(int id) {
        return offsets[id];
    }

    long heapBytes() {
        return entries.bytes().length + 12L * keys.length + 4L * table.length;
    }

    /** Returns the id of the number in the lowest {@code width} bytes of {@code bits}. */
    int idOf(long bits, int width) {
        int[] slots = table;
        for (int slot = firstSlot(bits); ; slot = (slot + 1) & (slots.length - 1)) {
            if (slots[slot] == EMPTY) {
                entries.writeNumber(bits, width);
                return insert(slot, bits);
            }
            if (keys[slots[slot] - 1] == bits) {
                return slots[slot] - 1;
            }
        }
    }

    /** Returns the id of a byte string, whose entry starts with {@code lengthBytes} of its length. */
    int idOf(byte[] bytes, int start, int length, int lengthBytes) {
        long key = length < Long.BYTES ? pack(bytes, start, length) : hash(bytes, start, length);
        int[] slots = table;
        for (int slot = firstSlot(key); ; slot = (slot + 1) & (slots.length - 1)) {
            if (slots[slot] == EMPTY) {
                entries.writeNumber(length, lengthBytes);
                entries.write(bytes, start, length);
                return insert(slot, key);
            }
            int id = slots[slot] - 1;
            if (keys[id] == key
                    && (length < Long.BYTES
                            || Arrays.equals(
                                    entries.bytes(),
                                    offsets[id] + lengthBytes,
                                    offsets[id + 1],
                                    bytes,
                                    start,
                                    start + length))) {
                return id;
            }
        }
    }

    /** Returns a string of up to seven bytes with its length above them, which is never negative. */
    private static long pack(byte[] bytes, int start, int length) {
        long word = 0;
        if (start + Long.BYTES <= bytes.length) {
            word = Words.getLong(bytes, start) & ~(-1L << (Byte.SIZE * length));
        } else {
            for (int i = 0; i < length; i++) {
                word |= (bytes[start + i] & 0xffL) << (Byte.SIZE * i);
            }
        }
        return (long) length << 56 | word;
    }

    /** Returns a negative number, so that it equals no key of a short string. */
    private static long hash(byte[] bytes, int start, int length) {
        int last = start + length - Long.BYTES;
        long hash = length;
        for (int position = start; position < last; position += Long.BYTES) {
            hash = mix(hash ^ Words.getLong(bytes, position));
        }
        return mix(hash ^ Words.getLong(bytes, last)) | Long.MIN_VALUE;
    }

    private static long mix(long word) {
        long product = word * MIXER;
        return product ^ (product >>> Integer.SIZE);
    }

    private int firstSlot(long key) {
        return (int) ((mix(key) * MIXER) >>> Long.numberOfLeadingZeros(table.length - 1));
    }

    private int insert(int slot, long key) {
        keys[size] = key;
        table[slot] = ++size;
        offsets[size] = entries.size();
        if (size == keys.length) {
            grow();
        }
        return size - 1;
    }

    private void grow() {
        keys = Arrays.copyOf(keys, 2 * size);
        offsets = Arrays.copyOf(offsets, 2 * size + 1);
        // A collision costs a mispredicted branch, so a table that fits the cache anyway is kept nearly empty.
        table = new int[(size <= SMALL_SIZE ? 16 : 4) * size];
        for (int id = 0; id < size; id++) {
            int slot = firstSlot(keys[id]);
            while (table[slot] != EMPTY) {
                slot = (slot + 1) & (table.length - 1);
            }
            table[slot] = id + 1;
        }
    }
}
