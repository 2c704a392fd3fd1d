package dev.sinter.format.orc.decode;

import dev.sinter.files.io.Words;
import dev.sinter.format.orc.file.StreamInput;
import java.io.IOException;

/** Reads signed varints in bulk, a word at a time. */
final class Varints {
    private static final long CONTINUATION_BITS = 0x8080808080808080L;
    private static final long EVERY_BYTE = 0x0101010101010101L;

    /** Nine bytes hold 63 bits. */
    private static final int MAX_SIZE = 9;

    private Varints() {}

    /** Reads values until one has more than 63 bits, and returns its index, or {@code to}. */
    static int read(StreamInput input, long[] values, int from, int to) throws IOException {
        int next = readWords(input, values, from, to);
        while (next < to && nextFits(input)) {
            values[next] = RleDecoder.unzigzag(input.readVarint());
            next = readWords(input, values, next + 1, to);
        }
        return next;
    }

    private static boolean nextFits(StreamInput input) throws IOException {
        for (int size = 1; size <= MAX_SIZE; size++) {
            input.require(size);
            if (input.bytes()[input.position() + size - 1] >= 0) {
                return true;
            }
        }
        return false;
    }

    /** Reads for as long as a whole word is at hand and a value ends in it. */
    private static int readWords(StreamInput input, long[] values, int from, int to) {
        byte[] bytes = input.bytes();
        int position = input.position();
        int lastWord = position + input.available() - Long.BYTES;
        int next = from;
        while (next < to && position <= lastWord) {
            long word = Words.getLong(bytes, position);
            long stops = ~word & CONTINUATION_BITS;
            if (stops == CONTINUATION_BITS && to - next >= Long.BYTES) {
                for (int i = 0; i < Long.BYTES; i++) {
                    values[next + i] = RleDecoder.unzigzag(word >>> (i * Byte.SIZE) & 0x7f);
                }
                next += Long.BYTES;
                position += Long.BYTES;
            } else if ((stops & (stops - 1)) != 0 && to - next >= 2) {
                // Each step waits for the position that the last one found, so it pays to take two values in one.
                long joined = joinSevens(word);
                int first = (Long.numberOfTrailingZeros(stops) + 1) >>> 3;
                int both = (Long.numberOfTrailingZeros(stops & (stops - 1)) + 1) >>> 3;
                values[next++] = RleDecoder.unzigzag(joined & ~(-1L << (7 * first)));
                values[next++] = RleDecoder.unzigzag((joined & ~(-1L << (7 * both))) >>> (7 * first));
                position += both;
            } else if (stops != 0) {
                values[next++] = RleDecoder.unzigzag(joinSevens(word & (stops ^ (stops - 1))));
                position += (Long.numberOfTrailingZeros(stops) + 1) >>> 3;
            } else {
                break;
            }
        }
        input.advance(position - input.position());
        return next;
    }

    /** Joins the low seven bits of each byte. */
    private static long joinSevens(long word) {
        long pairs = (word & 0x007f007f007f007fL) | (word & 0x7f007f007f007f00L) >>> 1;
        long fours = (pairs & 0x00003fff00003fffL) | (pairs & 0x3fff00003fff0000L) >>> 2;
        return (fours & 0x000000000fffffffL) | (fours & 0x0fffffff00000000L) >>> 4;
    }

    static void skip(StreamInput input, long count) throws IOException {
        for (long left = skipWords(input, count); left > 0; left = skipWords(input, left)) {
            left -= input.readByte() < 0x80 ? 1 : 0;
        }
    }

    /** Skips values for as long as a whole word is at hand, and returns how many are left. */
    private static long skipWords(StreamInput input, long count) {
        byte[] bytes = input.bytes();
        int position = input.position();
        int lastWord = position + input.available() - Long.BYTES;
        long left = count;
        while (left > 0 && position <= lastWord) {
            long stops = ~Words.getLong(bytes, position) & CONTINUATION_BITS;
            if (Long.bitCount(stops) < left) {
                left -= Long.bitCount(stops);
                position += Long.BYTES;
            } else {
                position += endOfStop(stops, (int) left);
                left = 0;
            }
        }
        input.advance(position - input.position());
        return left;
    }

    /** Returns after how many bytes of a word so many values have ended. */
    private static int endOfStop(long stops, int count) {
        // Each byte gets the number of stops up to it, and then its high bit if those are enough.
        long enough = ((stops >>> 7) + Byte.MAX_VALUE + 1 - count) * EVERY_BYTE & CONTINUATION_BITS;
        return (Long.numberOfTrailingZeros(enough) + 1) >>> 3;
    }
}
