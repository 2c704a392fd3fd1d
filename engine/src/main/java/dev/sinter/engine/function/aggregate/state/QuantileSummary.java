package dev.sinter.engine.function.aggregate.state;

import dev.sinter.engine.runtime.GrowingState;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.LongConsumer;

/**
 * The summary of Greenwald and Khanna, which knows the rank of any number to within a share of the count. Numbers wait
 * in a buffer of the size that Spark's has, so that the same input gives the same summary.
 */
public final class QuantileSummary extends GrowingState {
    private static final int BUFFER_SIZE = 50_000;
    private static final int SAMPLES_TO_COMPRESS = 10_000;
    private static final int SAMPLE_BYTES = 3 * Long.BYTES;

    private final double error;
    private double[] buffer = {};
    private int buffered;
    private Samples samples = Samples.NONE;

    /** How many numbers the samples stand for. */
    private long count;

    private boolean compressed = true;

    /** Some of the numbers, in order. One's least rank is the sum of the gaps up to it, and its greatest is its slack more. */
    private static final class Samples {
        static final Samples NONE = new Samples(0);

        final double[] values;
        final long[] gaps;
        final long[] slacks;
        int size;

        Samples(int capacity) {
            values = new double[capacity];
            gaps = new long[capacity];
            slacks = new long[capacity];
        }

        void add(double value, long gap, long slack) {
            values[size] = value;
            gaps[size] = gap;
            slacks[size++] = slack;
        }

        void add(Samples source, int index, long moreSlack) {
            add(source.values[index], source.gaps[index], source.slacks[index] + moreSlack);
        }
    }

    public QuantileSummary(double error, LongConsumer reserve) {
        super(reserve);
        this.error = error;
    }

    public boolean isEmpty() {
        return count == 0 && buffered == 0;
    }

    public void add(double number) {
        if (buffered == buffer.length) {
            int capacity = Math.min(BUFFER_SIZE, 2 * buffered + 4);
            reserve.accept((long) (capacity - buffered) * Double.BYTES);
            buffer = Arrays.copyOf(buffer, capacity);
        }
        buffer[buffered++] = number;
        compressed = false;
        if (buffered == BUFFER_SIZE) {
            insertBuffer();
            if (samples.size >= SAMPLES_TO_COMPRESS) {
                compress();
            }
        }
    }

    /** The other's buffer is taken in number by number, so a group that fits in one does not depend on the threads. */
    public void merge(QuantileSummary later) {
        if (later.count > 0) {
            mergeSamples(later.samples, later.count);
        }
        for (int i = 0; i < later.buffered; i++) {
            add(later.buffer[i]);
        }
    }

    private void mergeSamples(Samples others, long otherCount) {
        Samples merged = allocate(samples.size + others.size);
        int own = 0;
        int other = 0;
        // Between two samples of the other summary, a rank is as uncertain as they are.
        while (own < samples.size || other < others.size) {
            if (other == others.size || (own < samples.size && samples.values[own] < others.values[other])) {
                merged.add(samples, own++, other > 0 && other < others.size ? slack(otherCount) : 0);
            } else {
                merged.add(others, other++, own > 0 && own < samples.size ? slack(count) : 0);
            }
        }
        replaceSamples(merged);
        count += otherCount;
        compress();
    }

    private long slack(long numbers) {
        return (long) (2 * error * (double) numbers);
    }

    private void insertBuffer() {
        Arrays.sort(buffer, 0, buffered);
        Samples merged = allocate(samples.size + buffered);
        int next = 0;
        for (int i = 0; i < buffered; i++) {
            while (next < samples.size && samples.values[next] <= buffer[i]) {
                merged.add(samples, next++, 0);
            }
            count++;
            boolean isExtreme = merged.size == 0 || (next == samples.size && i == buffered - 1);
            merged.add(buffer[i], 1, isExtreme ? 0 : slack(count));
        }
        while (next < samples.size) {
            merged.add(samples, next++, 0);
        }
        replaceSamples(merged);
        buffered = 0;
    }

    /** Folds each sample but the first into the next, from the greatest down, as far as the error allows. */
    private void compress() {
        double limit = 2 * error * (double) count;
        int kept = samples.size;
        int next = samples.size - 1;
        for (int i = next - 1; i > 0; i--) {
            if ((double) (samples.gaps[i] + samples.gaps[next] + samples.slacks[next]) < limit) {
                samples.gaps[next] += samples.gaps[i];
                samples.gaps[i] = 0;
                kept--;
            } else {
                next = i;
            }
        }
        if (kept < samples.size) {
            Samples fewer = allocate(kept);
            for (int i = 0; i < samples.size; i++) {
                if (samples.gaps[i] > 0) {
                    fewer.add(samples, i, 0);
                }
            }
            replaceSamples(fewer);
        }
        compressed = buffered == 0;
    }

    /** Returns a number whose rank is within the error of a fraction of the count. There must be one. */
    public double quantile(double fraction) {
        if (!compressed) {
            insertBuffer();
            compress();
        }
        int last = samples.size - 1;
        if (fraction <= error || fraction >= 1 - error) {
            return samples.values[fraction <= error ? 0 : last];
        }
        long widest = 0;
        for (int i = 0; i <= last; i++) {
            widest = Math.max(widest, samples.gaps[i] + samples.slacks[i]);
        }
        long tolerance = widest / 2;
        long rank = (long) Math.ceil(fraction * (double) count);
        long leastRank = 0;
        for (int i = 0; i < last; i++) {
            leastRank += samples.gaps[i];
            if (leastRank + samples.slacks[i] - tolerance <= rank && rank <= leastRank + tolerance) {
                return samples.values[i];
            }
        }
        return samples.values[last];
    }

    private Samples allocate(int capacity) {
        reserve.accept((long) capacity * SAMPLE_BYTES);
        return capacity == 0 ? Samples.NONE : new Samples(capacity);
    }

    private void replaceSamples(Samples replacement) {
        reserve.accept(-(long) samples.values.length * SAMPLE_BYTES);
        samples = replacement;
    }

    @Override
    public void clear() {
        replaceSamples(Samples.NONE);
        buffered = 0;
        count = 0;
        compressed = true;
    }

    @Override
    public long serializedBytes() {
        return 2L * Integer.BYTES + (long) samples.size * SAMPLE_BYTES + (long) buffered * Double.BYTES;
    }

    @Override
    public void writeTo(ByteBuffer target) {
        target.putInt(samples.size);
        for (int i = 0; i < samples.size; i++) {
            target.putDouble(samples.values[i]).putLong(samples.gaps[i]).putLong(samples.slacks[i]);
        }
        target.putInt(buffered);
        for (int i = 0; i < buffered; i++) {
            target.putDouble(buffer[i]);
        }
    }

    @Override
    public void readFrom(ByteBuffer source) {
        int size = source.getInt();
        replaceSamples(allocate(size));
        for (int i = 0; i < size; i++) {
            samples.add(source.getDouble(), source.getLong(), source.getLong());
            count += samples.gaps[i];
        }
        compressed = false;
        for (int left = source.getInt(); left > 0; left--) {
            add(source.getDouble());
        }
    }
}
