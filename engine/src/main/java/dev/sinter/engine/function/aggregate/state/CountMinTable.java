package dev.sinter.engine.function.aggregate.state;

import dev.sinter.engine.function.hash.Murmur3;
import dev.sinter.engine.runtime.GrowingState;
import dev.sinter.engine.runtime.Slice;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.function.LongConsumer;

/** The counters of a count-min sketch, with the hash functions and the binary format of Spark's {@code CountMinSketch}. */
public final class CountMinTable extends GrowingState {
    private static final int FORMAT_VERSION = 1;

    private final int width;

    /** The multiplier by which each row hashes integers. */
    private final int[] multipliers;

    private final long[] counters;
    private long total;

    public CountMinTable(int depth, int width, int seed, LongConsumer reserve) {
        super(reserve);
        reserve.accept((long) depth * width * Long.BYTES);
        this.width = width;
        this.counters = new long[depth * width];
        this.multipliers = new int[depth];
        Random random = new Random(seed);
        Arrays.setAll(multipliers, row -> random.nextInt(Integer.MAX_VALUE));
    }

    public void add(long value) {
        for (int row = 0; row < multipliers.length; row++) {
            long product = multipliers[row] * value;
            counters[row * width + (int) ((product + (product >> 32)) & Integer.MAX_VALUE) % width]++;
        }
        total++;
    }

    public void add(Slice value) {
        int first = Murmur3.of(value, 0);
        int step = Murmur3.of(value, first);
        for (int row = 0; row < multipliers.length; row++) {
            counters[row * width + Math.abs((first + row * step) % width)]++;
        }
        total++;
    }

    public void merge(CountMinTable later) {
        Arrays.setAll(counters, i -> counters[i] + later.counters[i]);
        total += later.total;
    }

    public Slice toBinary(Slice result) {
        long size = 3L * Integer.BYTES + (1L + multipliers.length + counters.length) * Long.BYTES;
        ByteBuffer target = ByteBuffer.wrap(result.allocate(size));
        target.putInt(FORMAT_VERSION).putLong(total).putInt(multipliers.length).putInt(width);
        for (int multiplier : multipliers) {
            target.putLong(multiplier);
        }
        target.asLongBuffer().put(counters);
        return result;
    }

    @Override
    public void clear() {
        Arrays.fill(counters, 0);
        total = 0;
    }

    @Override
    public long serializedBytes() {
        return (1L + counters.length) * Long.BYTES;
    }

    @Override
    public void writeTo(ByteBuffer target) {
        target.putLong(total);
        for (long counter : counters) {
            target.putLong(counter);
        }
    }

    @Override
    public void readFrom(ByteBuffer source) {
        total = source.getLong();
        Arrays.setAll(counters, i -> source.getLong());
    }
}
