package dev.sinter.format.orc.decode;

import dev.sinter.format.orc.file.StreamInput;
import java.io.IOException;

/** Unpacks integers of one width that are stored most significant bit first. */
final class BitPacking {
    private BitPacking() {}

    /** The width is at most 56, so that a value lies within one word at any bit offset, or it is 64. */
    static void unpack(StreamInput input, int width, long[] values, int at, int count) throws IOException {
        int size = (count * width + 7) >>> 3;
        input.require(size);
        byte[] bytes = input.bytes();
        int start = input.position();
        input.advance(size);
        int done = width <= Byte.SIZE ? unpackEights(bytes, start, width, values, at, count) : 0;
        int drop = Long.SIZE - width;
        for (int i = done, bit = done * width; i < count; i++, bit += width) {
            values[at + i] = Words.bigEndian(bytes, start + (bit >>> 3)) << (bit & 7) >>> drop;
        }
    }

    /** Eight narrow values fill whole bytes of one word. Returns how many values were unpacked. */
    private static int unpackEights(byte[] bytes, int start, int width, long[] values, int at, int count) {
        long mask = (1L << width) - 1;
        int groups = count >>> 3;
        for (int group = 0; group < groups; group++) {
            long word = Words.bigEndian(bytes, start + group * width) >>> (Long.SIZE - 8 * width);
            int first = at + 8 * group;
            for (int i = 7; i >= 0; i--) {
                values[first + i] = word & mask;
                word >>>= width;
            }
        }
        return groups << 3;
    }
}
