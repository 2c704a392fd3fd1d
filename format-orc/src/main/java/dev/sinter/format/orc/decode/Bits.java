package dev.sinter.format.orc.decode;

import dev.sinter.format.orc.file.Positions;
import dev.sinter.format.orc.file.StreamInput;
import java.io.IOException;

/** Booleans, and the flags of which values are present: runs of bytes, most significant bit first. */
public final class Bits implements LongDecoder {
    private static final int SLICE = 1 << 16;

    private final Lookahead bytes;
    /** How many bits of the next byte have been consumed. */
    private int offset;

    public Bits(StreamInput input) {
        this.bytes = new Lookahead(new ByteRuns(input));
    }

    /** Returns how many of the next bits are set, without consuming them. */
    public int peekOnes(int count) throws IOException {
        if (count == 0) {
            return 0;
        }
        int size = bytesFor(count);
        long[] values = bytes.peek(size);
        int first = bytes.position();
        int ones = 0;
        for (int i = first; i < first + size; i++) {
            ones += Long.bitCount(values[i] & 0xff);
        }
        long before = (values[first] & 0xff) >>> (Byte.SIZE - offset);
        long after = values[first + size - 1] & ((1L << (-(offset + count) & 7)) - 1);
        return ones - Long.bitCount(before) - Long.bitCount(after);
    }

    /** Consumes bits, and sets a flag for each that is clear. */
    public void readZeros(boolean[] zeros, int count) throws IOException {
        long[] values = bytes.peek(bytesFor(count));
        int first = bytes.position();
        for (int i = 0, bit = offset; i < count; i++, bit++) {
            zeros[i] = (values[first + (bit >>> 3)] >>> (~bit & 7) & 1) == 0;
        }
        advance(count);
    }

    @Override
    public void read(long[] bits, int count) throws IOException {
        long[] values = bytes.peek(bytesFor(count));
        int first = bytes.position();
        for (int i = 0, bit = offset; i < count; i++, bit++) {
            bits[i] = values[first + (bit >>> 3)] >>> (~bit & 7) & 1;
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
        bytes.seek(positions);
        offset = 0;
        skip(positions.next());
    }

    /** Consumes bits that have been seen. */
    public void advance(int count) {
        bytes.advance((offset + count) >>> 3);
        offset = (offset + count) & 7;
    }

    private int bytesFor(int count) {
        return (offset + count + 7) >>> 3;
    }
}
