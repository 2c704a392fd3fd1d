package dev.sinter.format.parquet.decode;

import dev.sinter.files.io.Words;

/** Unpacks numbers of one width that are packed from the lowest bit of each byte up. */
public final class BitPacking {
    private BitPacking() {}

    /** Returns the width that the numbers from 0 to {@code max} need. */
    public static int widthOf(int max) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(max);
    }

    /** Unpacks numbers of 1 to 32 bits, of which the first starts at {@code bit}. */
    static void unpack(byte[] bytes, long bit, int width, int[] target, int offset, int count) {
        int mask = -1 >>> -width;
        int next = offset;
        int end = offset + count;
        for (; next < end && (bit & 7) != 0; next++, bit += width) {
            target[next] = (int) wordAt(bytes, bit) & mask;
        }
        // Eight numbers fill whole bytes, so they are the same loads and shifts every time.
        int groups = (end - next) >>> 3;
        if (width <= Byte.SIZE) {
            unpackEightToAWord(bytes, (int) (bit >>> 3), width, target, next, groups);
        } else if (width <= Short.SIZE) {
            unpackFourToAWord(bytes, (int) (bit >>> 3), width, target, next, groups);
        } else {
            groups = 0;
        }
        bit += 8L * groups * width;
        for (next += 8 * groups; next < end; next++, bit += width) {
            target[next] = (int) wordAt(bytes, bit) & mask;
        }
    }

    /** Returns the bits from {@code bit} on: at least 57 of them. */
    static long wordAt(byte[] bytes, long bit) {
        return Words.getLong(bytes, (int) (bit >>> 3)) >>> (bit & 7);
    }

    private static void unpackEightToAWord(byte[] bytes, int start, int width, int[] target, int offset, int groups) {
        int mask = -1 >>> -width;
        for (int next = offset, end = offset + 8 * groups; next < end; next += 8, start += width) {
            long word = Words.getLong(bytes, start);
            unpackFour(word, width, mask, target, next);
            unpackFour(word >>> (4 * width), width, mask, target, next + 4);
        }
    }

    private static void unpackFourToAWord(byte[] bytes, int start, int width, int[] target, int offset, int groups) {
        int mask = -1 >>> -width;
        int half = width >>> 1;
        int shift = 4 * (width & 1);
        for (int next = offset, end = offset + 8 * groups; next < end; next += 8, start += width) {
            unpackFour(Words.getLong(bytes, start), width, mask, target, next);
            unpackFour(Words.getLong(bytes, start + half) >>> shift, width, mask, target, next + 4);
        }
    }

    private static void unpackFour(long word, int width, int mask, int[] target, int offset) {
        target[offset] = (int) word & mask;
        word >>>= width;
        target[offset + 1] = (int) word & mask;
        word >>>= width;
        target[offset + 2] = (int) word & mask;
        target[offset + 3] = (int) (word >>> width) & mask;
    }
}
