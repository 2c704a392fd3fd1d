package dev.sinter.format.orc.decode;

import dev.sinter.files.io.Words;
import dev.sinter.format.orc.file.StreamInput;
import java.io.IOException;

/**
 * Unpacks integers of one width that are stored most significant bit first. Each common width has a loop of its own, in
 * which the JIT knows the stride.
 */
final class BitPacking {
    private BitPacking() {}

    /**
     * The width is at most 56, so that a value lies within one word at any bit offset, or it is 64. Up to seven slots
     * after the values may be overwritten.
     *
     * @param zigzag 1 if the lowest bit of each value is its sign, and otherwise 0
     */
    static void unpack(StreamInput input, int width, int zigzag, long[] values, int at, int count) throws IOException {
        int start = take(input, width, count);
        byte[] bytes = input.bytes();
        if (width <= Byte.SIZE) {
            unpackEights(bytes, start, width, zigzag, values, at, count);
        } else if (width == 16) {
            unpack16(bytes, start, zigzag, values, at, count);
        } else if (width == 24) {
            unpack24(bytes, start, zigzag, values, at, count);
        } else if (width == 32) {
            unpack32(bytes, start, zigzag, values, at, count);
        } else {
            unpackAny(bytes, start, width, zigzag, values, at, count);
        }
    }

    /** Consumes the bytes of some values, and returns where they start. */
    static int take(StreamInput input, int width, int count) throws IOException {
        int size = (count * width + 7) >>> 3;
        input.require(size);
        input.advance(size);
        return input.position() - size;
    }

    static long valueAt(byte[] bytes, int start, int width, int zigzag, int index) {
        int bit = index * width;
        return signed(Words.getLongBigEndian(bytes, start + (bit >>> 3)) << (bit & 7) >>> -width, zigzag);
    }

    static long signed(long stored, int zigzag) {
        return (stored >>> zigzag) ^ -(stored & zigzag);
    }

    /** Eight narrow values fill whole bytes of one word. */
    private static void unpackEights(byte[] bytes, int start, int width, int zigzag, long[] values, int at, int count) {
        long mask = (1L << width) - 1;
        for (int first = at; first < at + count; first += 8, start += width) {
            long word = Words.getLongBigEndian(bytes, start) >>> (Long.SIZE - 8 * width);
            for (int i = 7; i >= 0; i--) {
                values[first + i] = signed(word & mask, zigzag);
                word >>>= width;
            }
        }
    }

    private static void unpack16(byte[] bytes, int start, int zigzag, long[] values, int at, int count) {
        for (int i = 0; i < count; i++) {
            values[at + i] = signed(Words.getLongBigEndian(bytes, start + 2 * i) >>> 48, zigzag);
        }
    }

    private static void unpack24(byte[] bytes, int start, int zigzag, long[] values, int at, int count) {
        for (int i = 0; i < count; i++) {
            values[at + i] = signed(Words.getLongBigEndian(bytes, start + 3 * i) >>> 40, zigzag);
        }
    }

    private static void unpack32(byte[] bytes, int start, int zigzag, long[] values, int at, int count) {
        for (int i = 0; i < count; i++) {
            values[at + i] = signed(Words.getLongBigEndian(bytes, start + 4 * i) >>> 32, zigzag);
        }
    }

    private static void unpackAny(byte[] bytes, int start, int width, int zigzag, long[] values, int at, int count) {
        for (int i = 0; i < count; i++) {
            values[at + i] = valueAt(bytes, start, width, zigzag, i);
        }
    }
}
