package dev.sinter.engine.runtime;

import static dev.sinter.ErrorCondition.ARITHMETIC_OVERFLOW;
import static dev.sinter.ErrorCondition.MEMORY_BUDGET_EXCEEDED;
import static dev.sinter.ErrorCondition.NEGATIVE_VALUES_IN_FREQUENCY_EXPRESSION;

import dev.sinter.SinterException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Numbers, each of which may count several times, from which percentiles are read. */
public final class Distribution extends GrowingState {
    private static final int MAX_NUMBERS = 1 << 30;

    /** After so many ranks have been selected, the rest are likely to be cheaper from sorted numbers. */
    private static final int MAX_SELECTIONS = 8;

    /** The numbers, as {@link Floats#toOrdered} gives them. */
    private long[] numbers = {};

    /** How often each number counts or, once they are sorted, it and all before it. Null while each counts once. */
    private long @Nullable [] counts;

    private int size;
    private long total;
    private boolean sorted;

    /** The index of the number that was last selected, and how many have been since one was added. */
    private int selected;

    private int selections;

    Distribution(LongConsumer reserve) {
        super(reserve);
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public void add(double number, long frequency) {
        if (frequency < 0) {
            throw new SinterException(
                    NEGATIVE_VALUES_IN_FREQUENCY_EXPRESSION,
                    "A frequency is " + frequency + ". Filter out the rows in which it is negative.");
        }
        if (frequency > 0) {
            append(Floats.toOrdered(number), frequency);
        }
    }

    public void merge(Distribution later) {
        for (int i = 0; i < later.size; i++) {
            append(later.numbers[i], later.frequency(i));
        }
    }

    /** Returns the number at a fraction of the way from the first to the last, between two if it falls there. */
    public double interpolated(double fraction, boolean ascending) {
        double position = (total - 1) * fraction;
        long lower = (long) Math.floor(position);
        long higher = (long) Math.ceil(position);
        double below = at(lower, ascending);
        double above = at(higher, ascending);
        return below == above ? below : (higher - position) * below + (position - lower) * above;
    }

    /** Returns the first number that at least a fraction of all do not come after. */
    public double discrete(double fraction, boolean ascending) {
        return at(Math.max(0, (long) Math.ceil(total * fraction) - 1), ascending);
    }

    private double at(long rank, boolean ascending) {
        long fromLeast = ascending ? Math.min(rank, total - 1) : Math.max(0, total - 1 - rank);
        if (counts == null) {
            return Floats.fromOrdered(select((int) fromLeast));
        }
        sort();
        int found = Arrays.binarySearch(counts, 0, size, fromLeast + 1);
        return Floats.fromOrdered(numbers[found >= 0 ? found : ~found]);
    }

    private long select(int rank) {
        if (sorted || selections == MAX_SELECTIONS) {
            sort();
        } else if (selections == 0) {
            Quickselect.select(numbers, 0, size, rank);
        } else if (rank != selected) {
            Quickselect.select(numbers, rank > selected ? selected + 1 : 0, rank > selected ? size : selected, rank);
        }
        selected = rank;
        selections++;
        return numbers[rank];
    }

    private long frequency(int index) {
        return counts == null ? 1 : sorted && index > 0 ? counts[index] - counts[index - 1] : counts[index];
    }

    private void append(long number, long frequency) {
        if (frequency > Long.MAX_VALUE - total) {
            throw new SinterException(
                    ARITHMETIC_OVERFLOW, "The frequencies add up to more than a bigint holds. Scale them down.");
        }
        if (size == numbers.length) {
            grow();
        }
        if (counts != null || frequency != 1) {
            frequencies()[size] = frequency;
        }
        numbers[size++] = number;
        total += frequency;
        sorted = false;
        selections = 0;
    }

    /** Returns the counts as each number's own. */
    private long[] frequencies() {
        if (counts == null) {
            reserve.accept((long) numbers.length * Long.BYTES);
            counts = new long[numbers.length];
            Arrays.fill(counts, 1);
        } else if (sorted) {
            for (int i = size - 1; i > 0; i--) {
                counts[i] -= counts[i - 1];
            }
        }
        return counts;
    }

    private void grow() {
        if (size >= MAX_NUMBERS) {
            throw new SinterException(
                    MEMORY_BUDGET_EXCEEDED, "A percentile takes at most " + MAX_NUMBERS + " rows. Sample them.");
        }
        int capacity = Math.max(4, 2 * size);
        reserve.accept((long) (capacity - size) * Long.BYTES * (counts == null ? 1 : 2));
        numbers = Arrays.copyOf(numbers, capacity);
        counts = counts == null ? null : Arrays.copyOf(counts, capacity);
    }

    private void sort() {
        if (sorted) {
            return;
        }
        if (counts == null) {
            Arrays.sort(numbers, 0, size);
        } else {
            sortWithCounts(counts);
        }
        sorted = true;
    }

    /** Equal numbers become one, so that the running counts rise strictly and can be searched. */
    private void sortWithCounts(long[] frequencies) {
        long scratch = 2L * Long.BYTES * size;
        reserve.accept(scratch);
        long[] unsorted = Arrays.copyOf(numbers, size);
        Arrays.sort(numbers, 0, size);
        int distinct = 0;
        for (int i = 0; i < size; i++) {
            if (i == 0 || numbers[i] != numbers[distinct - 1]) {
                numbers[distinct++] = numbers[i];
            }
        }
        long[] sums = new long[distinct];
        for (int i = 0; i < size; i++) {
            sums[Arrays.binarySearch(numbers, 0, distinct, unsorted[i])] += frequencies[i];
        }
        size = distinct;
        for (int i = 0; i < size; i++) {
            frequencies[i] = sums[i] + (i == 0 ? 0 : frequencies[i - 1]);
        }
        reserve.accept(-scratch);
    }

    @Override
    public void clear() {
        size = 0;
        total = 0;
    }

    @Override
    public long serializedBytes() {
        return Integer.BYTES + 1 + (long) size * Long.BYTES * (counts == null ? 1 : 2);
    }

    @Override
    public void writeTo(ByteBuffer target) {
        target.putInt(size).put((byte) (counts == null ? 0 : 1));
        for (int i = 0; i < size; i++) {
            target.putLong(numbers[i]);
            if (counts != null) {
                target.putLong(frequency(i));
            }
        }
    }

    @Override
    public void readFrom(ByteBuffer source) {
        int count = source.getInt();
        boolean counted = source.get() != 0;
        for (int i = 0; i < count; i++) {
            append(source.getLong(), counted ? source.getLong() : 1);
        }
    }
}
