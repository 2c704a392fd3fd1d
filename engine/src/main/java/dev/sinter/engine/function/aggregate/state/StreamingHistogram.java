package dev.sinter.engine.function.aggregate.state;

import dev.sinter.engine.runtime.GrowingState;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** The histogram of Ben-Haim and Tom-Tov. Each number is a bin, and when they are too many the closest two become one. */
public final class StreamingHistogram extends GrowingState {
    /** Equally close pairs are chosen among by lot. With Spark's seed, the same input gives the same bins. */
    private static final long SEED = 31183;

    private final int maxBins;
    private double[] centers = {};
    private double[] heights = {};
    private int size;
    private @Nullable Random lots;

    public StreamingHistogram(int maxBins, LongConsumer reserve) {
        super(reserve);
        this.maxBins = maxBins;
    }

    public int size() {
        return size;
    }

    public double center(int bin) {
        return centers[bin];
    }

    public double height(int bin) {
        return heights[bin];
    }

    public void add(double number) {
        insert(number, 1);
        trim();
    }

    public void merge(StreamingHistogram later) {
        for (int i = 0; i < later.size; i++) {
            insert(later.centers[i], later.heights[i]);
        }
        trim();
    }

    private void insert(double center, double height) {
        int found = Arrays.binarySearch(centers, 0, size, center);
        if (found < 0 && center == 0) {
            found = Arrays.binarySearch(centers, 0, size, -center);
        }
        if (found >= 0) {
            heights[found] += height;
            return;
        }
        if (size == centers.length) {
            reserve.accept(2L * Double.BYTES * (size + 2));
            centers = Arrays.copyOf(centers, 2 * size + 2);
            heights = Arrays.copyOf(heights, centers.length);
        }
        move(~found, ~found + 1);
        centers[~found] = center;
        heights[~found] = height;
    }

    /** Moves the bins from one index on to another. */
    private void move(int from, int to) {
        System.arraycopy(centers, from, centers, to, size - from);
        System.arraycopy(heights, from, heights, to, size - from);
        size += to - from;
    }

    private void trim() {
        while (size > maxBins) {
            int left = closestPair();
            double total = heights[left] + heights[left + 1];
            centers[left] = centers[left] * (heights[left] / total) + centers[left + 1] / total * heights[left + 1];
            heights[left] = total;
            move(left + 2, left + 1);
        }
    }

    private int closestPair() {
        int closest = 0;
        int ties = 1;
        double least = centers[1] - centers[0];
        for (int i = 1; i < size - 1; i++) {
            double distance = centers[i + 1] - centers[i];
            if (distance < least) {
                least = distance;
                closest = i;
                ties = 1;
            } else if (distance == least && draw() <= 1.0 / ++ties) {
                closest = i;
            }
        }
        return closest;
    }

    private double draw() {
        if (lots == null) {
            lots = new Random(SEED);
        }
        return lots.nextDouble();
    }

    @Override
    public void clear() {
        size = 0;
        lots = null;
    }

    @Override
    public long serializedBytes() {
        return 2L * Double.BYTES * size;
    }

    @Override
    public void writeTo(ByteBuffer target) {
        for (int i = 0; i < size; i++) {
            target.putDouble(centers[i]).putDouble(heights[i]);
        }
    }

    @Override
    public void readFrom(ByteBuffer source) {
        while (source.hasRemaining()) {
            insert(source.getDouble(), source.getDouble());
        }
    }
}
