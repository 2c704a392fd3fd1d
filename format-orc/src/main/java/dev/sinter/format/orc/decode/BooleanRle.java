package dev.sinter.format.orc.decode;

import dev.sinter.files.io.DamageException;
import dev.sinter.files.io.Words;
import dev.sinter.format.orc.file.Positions;
import dev.sinter.format.orc.file.StreamInput;
import java.io.IOException;
import java.util.Arrays;

/** Booleans, and the flags of which values are present: runs of bytes, most significant bit first. */
public final class BooleanRle implements LongDecoder {
    private static final int SLICE = 1 << 16;

    /** A word that is loaded from the byte of any bit has this many from there on. */
    private static final int STEP = 56;

    private final StreamInput input;
    private byte[] bytes = {};

    /** The first byte that is not wholly consumed, and the end of those that are decoded. */
    private int position;

    private int limit;

    /** How many bits of that byte have been consumed. */
    private int offset;

    public BooleanRle(StreamInput input) {
        this.input = input;
    }

    /** Sees to it that the next bits are decoded. */
    private void require(int count) throws IOException {
        int size = (int) ((offset + (long) count + 7) >>> 3);
        if (limit - position >= size) {
            return;
        }
        System.arraycopy(bytes, position, bytes, 0, limit - position);
        limit -= position;
        position = 0;
        while (limit < size) {
            // Growing as runs arrive lets a false count meet the end of the stream before it costs memory.
            if (bytes.length - limit < ByteRle.LONGEST_RUN + Long.BYTES) {
                bytes = Arrays.copyOf(bytes, 2 * (limit + ByteRle.LONGEST_RUN));
            }
            limit += ByteRle.decodeRun(input, bytes, limit);
        }
    }

    /** Returns a word whose high bits are set where those from an index on, and before a count, are clear. */
    private long zerosAt(int index, int count) {
        long word = Words.getLongBigEndian(bytes, position + (index >>> 3)) << offset;
        return ~word & ~(-1L >>> Math.min(STEP, count - index));
    }

    /** Returns how many of the next bits are set, without consuming them. */
    public int peekOnes(int count) throws IOException {
        require(count);
        int ones = count;
        for (int index = 0; index < count; index += STEP) {
            ones -= Long.bitCount(zerosAt(index, count));
        }
        return ones;
    }

    /** Consumes bits that have been seen, and lists the indexes of those that are clear. */
    public void listZeros(int[] indexes, int count) {
        int next = 0;
        for (int index = 0; index < count; index += STEP) {
            // From the last, as the lowest bit is the cheapest to clear.
            long zeros = zerosAt(index, count);
            next += Long.bitCount(zeros);
            for (int at = next; zeros != 0; zeros &= zeros - 1) {
                indexes[--at] = index + Long.SIZE - 1 - Long.numberOfTrailingZeros(zeros);
            }
        }
        advance(count);
    }

    @Override
    public void read(long[] bits, int count) throws IOException {
        require(count);
        for (int i = 0, bit = offset; i < count; i++, bit++) {
            bits[i] = bytes[position + (bit >>> 3)] >>> (~bit & 7) & 1L;
        }
        advance(count);
    }

    /** Consumes bits, and returns how many were set. */
    public long skipOnes(long count) throws IOException {
        long ones = 0;
        for (long left = count; left > 0; left -= SLICE) {
            int step = (int) Math.min(left, SLICE);
            ones += peekOnes(step);
            advance(step);
        }
        return ones;
    }

    @Override
    public void skip(long count) throws IOException {
        skipOnes(count);
    }

    @Override
    public void seek(Positions positions) throws IOException {
        input.seek(positions);
        position = limit;
        offset = 0;
        long consumedBytes = positions.next();
        if (consumedBytes < 0 || consumedBytes > Integer.MAX_VALUE) {
            throw new DamageException("its row index points outside a run");
        }
        skip(consumedBytes * Byte.SIZE + positions.next());
    }

    /** Consumes bits that have been seen. */
    private void advance(int count) {
        position += (offset + count) >>> 3;
        offset = (offset + count) & 7;
    }
}
