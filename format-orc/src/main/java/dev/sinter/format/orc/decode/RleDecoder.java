package dev.sinter.format.orc.decode;

import dev.sinter.files.io.DamageException;
import dev.sinter.format.orc.file.Positions;
import dev.sinter.format.orc.file.StreamInput;
import java.io.IOException;

/** Values that are stored in runs. A run is decoded whole, straight into the caller's array if that has room. */
public abstract class RleDecoder implements LongDecoder {
    /** The longest run, and what may be overwritten after it. */
    static final int MAX_RUN = SPARE_SLOTS;

    /** Short runs are decoded until they have about so many values, before any is picked. */
    private static final int STRETCH = 256;

    final StreamInput input;

    /** What is left of the last run. */
    private final long[] rest = new long[STRETCH + MAX_RUN];

    private int restStart;
    private int restEnd;

    RleDecoder(StreamInput input) {
        this.input = input;
    }

    /** Decodes the next run into an array with room for {@link #MAX_RUN} values, and returns its length. */
    abstract int decodeRun(long[] values, int at) throws IOException;

    /** Returns the length of the next run if its values can be reached one by one, and otherwise 0. */
    int nextPackedLength() throws IOException {
        return 0;
    }

    /** Consumes such a run, whose first value has an index, and takes the picks from one on. Returns the next pick. */
    int pickPacked(int length, int first, long[] values, Picks picks, int from) throws IOException {
        throw new IllegalStateException("no run is packed");
    }

    @Override
    public final void read(long[] values, int count, Picks picks) throws IOException {
        int[] indexes = picks.indexes();
        int pick = 0;
        for (int at = 0; at < count; ) {
            if (restStart == restEnd) {
                int length = nextPackedLength();
                if (length > 0 && length <= count - at) {
                    pick = pickPacked(length, at, values, picks, pick);
                    at += length;
                    continue;
                }
                restEnd = decodeRuns(rest, 0, Math.min(STRETCH, count - at));
                restStart = 0;
            }
            int end = at + Math.min(restEnd - restStart, count - at);
            for (; pick < picks.size() && indexes[pick] < end; pick++) {
                values[pick] = rest[restStart + indexes[pick] - at];
            }
            restStart += end - at;
            at = end;
        }
    }

    /** Decodes runs until they reach an index, and returns where they end. */
    int decodeRuns(long[] values, int from, int to) throws IOException {
        int at = from;
        while (at < to) {
            at += decodeRun(values, at);
        }
        return at;
    }

    @Override
    public final void read(long[] values, int count) throws IOException {
        read(values, 0, count);
    }

    final void read(long[] values, int from, int to) throws IOException {
        int at = decodeRuns(values, from + takeRest(values, from, to), Math.min(to, values.length - MAX_RUN + 1));
        if (at > to) {
            restStart = 0;
            restEnd = at - to;
            System.arraycopy(values, to, rest, 0, restEnd);
        }
        while (at < to) {
            refill();
            at += takeRest(values, at, to);
        }
    }

    private int takeRest(long[] values, int from, int to) {
        int count = Math.min(to - from, restEnd - restStart);
        System.arraycopy(rest, restStart, values, from, count);
        restStart += count;
        return count;
    }

    private void refill() throws IOException {
        restEnd = decodeRun(rest, 0);
        restStart = 0;
    }

    @Override
    public final void skip(long count) throws IOException {
        for (long left = count; left > 0; left -= Integer.MAX_VALUE) {
            read(rest, (int) Math.min(left, Integer.MAX_VALUE), Picks.NONE);
        }
    }

    @Override
    public final void seek(Positions positions) throws IOException {
        input.seek(positions);
        restStart = restEnd;
        long consumed = positions.next();
        if (consumed < 0) {
            throw new DamageException("its row index points before a run");
        }
        skip(consumed);
    }

    static long unzigzag(long value) {
        return (value >>> 1) ^ -(value & 1);
    }
}
