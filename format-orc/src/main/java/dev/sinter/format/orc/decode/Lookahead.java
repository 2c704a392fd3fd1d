package dev.sinter.format.orc.decode;

import dev.sinter.files.io.DamageException;
import dev.sinter.format.orc.file.Positions;
import java.io.IOException;
import java.util.Arrays;

/** Lets values be seen before they are consumed, so that a batch can be sized before anything big is decoded. */
public final class Lookahead {
    private static final int SLICE = 1 << 16;

    private final RleDecoder decoder;
    private long[] values = {};
    private int position;
    private int limit;
    /** A batch is sized and then read, so the last sum is kept: that of so many values from the position on. */
    private int summed;

    private long sum;

    public Lookahead(RleDecoder decoder) {
        this.decoder = decoder;
    }

    /** Returns an array that has the next {@code count} values from {@link #position} on. */
    public long[] peek(int count) throws IOException {
        if (limit - position < count) {
            System.arraycopy(values, position, values, 0, limit - position);
            limit -= position;
            position = 0;
            // Growing by slices lets a false count meet the end of the stream before it costs memory.
            while (limit < count) {
                int end = limit + Math.min(count - limit, Math.max(SLICE, limit));
                if (values.length - LongDecoder.SPARE_SLOTS < end) {
                    values = Arrays.copyOf(values, end + end / 4 + LongDecoder.SPARE_SLOTS);
                }
                decoder.read(values, limit, end);
                limit = end;
            }
        }
        return values;
    }

    public int position() {
        return position;
    }

    /** Consumes values that have been seen. */
    public void advance(int count) {
        position += count;
        summed = 0;
        sum = 0;
    }

    /** Returns the sum of the next values, which are lengths, without consuming them. */
    public long peekSum(int count) throws IOException {
        if (count == summed) {
            return sum;
        }
        long[] lengths = peek(count);
        long total = 0;
        long bits = 0;
        for (int i = position; i < position + count; i++) {
            total += lengths[i];
            bits |= lengths[i];
        }
        if (bits >>> (Integer.SIZE - 1) != 0) {
            throw new DamageException("a string, an array or a map has an impossible length");
        }
        summed = count;
        sum = total;
        return total;
    }

    /** Consumes lengths, and returns their sum. */
    public long skipSum(long count) throws IOException {
        long total = 0;
        for (long left = count; left > 0; left -= SLICE) {
            int step = (int) Math.min(left, SLICE);
            total += peekSum(step);
            advance(step);
        }
        return total;
    }

    public void seek(Positions positions) throws IOException {
        advance(limit - position);
        decoder.seek(positions);
    }
}
