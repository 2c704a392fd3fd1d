package dev.sinter.spi.format;

import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Estimates of a column's values. They serve to choose between plans and never to give answers, so a value may lie
 * outside the range. Immutable.
 */
public final class ColumnStatistics {
    /** Nothing is known. */
    public static final ColumnStatistics UNKNOWN = new ColumnStatistics(null, null, 0, OptionalLong.empty());

    private final @Nullable Object min;
    private final @Nullable Object max;
    private final double nullFraction;
    private final OptionalLong distinctValues;

    private ColumnStatistics(
            @Nullable Object min, @Nullable Object max, double nullFraction, OptionalLong distinctValues) {
        this.min = min;
        this.max = max;
        this.nullFraction = nullFraction;
        this.distinctValues = distinctValues;
    }

    /** Returns these statistics with other bounds, each null if it is not known. */
    public ColumnStatistics withRange(@Nullable Object min, @Nullable Object max) {
        return new ColumnStatistics(min, max, nullFraction, distinctValues);
    }

    /** Returns these statistics with another share of nulls, from 0 to 1. */
    public ColumnStatistics withNullFraction(double fraction) {
        if (!(fraction >= 0 && fraction <= 1)) {
            throw new IllegalArgumentException("A fraction of nulls cannot be " + fraction);
        }
        return new ColumnStatistics(min, max, fraction, distinctValues);
    }

    /** Returns these statistics with another number of distinct values. */
    public ColumnStatistics withDistinctValues(long count) {
        if (count < 0) {
            throw new IllegalArgumentException("A number of distinct values cannot be " + count);
        }
        return new ColumnStatistics(min, max, nullFraction, OptionalLong.of(count));
    }

    /** Returns the least value, of the class that {@link dev.sinter.Row#get} gives for the column's type. */
    public Optional<Object> min() {
        return Optional.ofNullable(min);
    }

    /** Returns the greatest value, of the same class. */
    public Optional<Object> max() {
        return Optional.ofNullable(max);
    }

    /** Returns the share of the rows in which the column is null. It is 0 if that is not known. */
    public double nullFraction() {
        return nullFraction;
    }

    /** Returns how many different values there are, not counting null. */
    public OptionalLong distinctValues() {
        return distinctValues;
    }

    @Override
    public String toString() {
        return "min " + min().orElse("?") + ", max " + max().orElse("?") + ", nulls " + nullFraction + ", distinct "
                + (distinctValues.isPresent() ? String.valueOf(distinctValues.getAsLong()) : "?");
    }
}
