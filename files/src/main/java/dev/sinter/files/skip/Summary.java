package dev.sinter.files.skip;

import dev.sinter.files.schema.VectorValues;
import dev.sinter.spi.format.ScanFilter;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known of the values at one path in some rows.
 *
 * @param min a value that none is below, if one is known
 * @param max a value that none is above, if one is known
 */
public record Summary(
        boolean mayBeNull,
        boolean mayHaveValue,
        @Nullable Object min,
        @Nullable Object max) {
    public static final Summary UNKNOWN = new Summary(true, true, null, null);

    public static Summary ofConstant(@Nullable Object value) {
        return new Summary(value == null, value != null, value, value);
    }

    public boolean mayPass(Condition.Test test) {
        if (test instanceof Condition.Null check) {
            return check.expected() ? mayBeNull : mayHaveValue;
        }
        if (!mayHaveValue) {
            return false;
        }
        if (test instanceof Condition.In in) {
            return !within(in.values()).isEmpty();
        }
        Condition.Compare compare = (Condition.Compare) test;
        int lowest = min == null ? -1 : Integer.signum(VectorValues.compare(min, compare.value()));
        int highest = max == null ? 1 : Integer.signum(VectorValues.compare(max, compare.value()));
        // Bounds that contradict each other prove nothing.
        boolean passes = lowest > highest;
        for (int order = lowest; order <= highest; order++) {
            passes |= compare.accepts(order);
        }
        return passes;
    }

    /**
     * Returns, in order, the values to look for in a bloom filter or a dictionary: only a row with one of them passes.
     * The test {@linkplain #mayPass may pass}, and the list is empty if it is not one of equality.
     */
    public List<Object> probesFor(Condition.Test test) {
        if (test instanceof Condition.In in) {
            return within(in.values());
        }
        return test instanceof Condition.Compare compare && compare.comparison() == ScanFilter.Comparison.EQUAL
                ? List.of(compare.value())
                : List.of();
    }

    /** Returns those of some ordered values that lie within the bounds. */
    private List<Object> within(List<Object> values) {
        int from = min == null ? 0 : Collections.binarySearch(values, min, VectorValues::compare);
        int to = max == null ? values.size() - 1 : Collections.binarySearch(values, max, VectorValues::compare);
        int start = from < 0 ? ~from : from;
        int end = to < 0 ? ~to : to + 1;
        return start <= end ? values.subList(start, end) : values;
    }
}
