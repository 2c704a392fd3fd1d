package dev.sinter.format.orc.decode;

import dev.sinter.files.format.DamageException;
import dev.sinter.format.orc.file.Positions;
import dev.sinter.format.orc.file.StreamInput;
import java.io.IOException;

/** Values that are stored in runs. A run is decoded whole, straight into the caller's array if that has room. */
public abstract class RunDecoder implements LongDecoder {
    static final int MAX_RUN = SPARE_SLOTS;

    final StreamInput input;

    /** What is left of the last run. */
    private final long[] rest = new long[MAX_RUN];

    private int restStart;
    private int restEnd;

    RunDecoder(StreamInput input) {
        this.input = input;
    }

    /** Decodes the next run into an array with room for {@link #MAX_RUN} values, and returns its length. */
    abstract int decodeRun(long[] values, int at) throws IOException;

    @Override
    public final void read(long[] values, int count) throws IOException {
        read(values, 0, count);
    }

    final void read(long[] values, int from, int to) throws IOException {
        int at = from + takeRest(values, from, to);
        int lastWithRoom = Math.min(to - 1, values.length - MAX_RUN);
        while (at <= lastWithRoom) {
            at += decodeRun(values, at);
        }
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
        long left = count;
        while (left > restEnd - restStart) {
            left -= restEnd - restStart;
            refill();
        }
        restStart += (int) left;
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
