package dev.sinter.files.skip;

import dev.sinter.files.schema.VectorValues;
import dev.sinter.spi.format.ColumnStatistics;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Estimates the statistics of a column from those of some of its parts, such as files. */
public final class SampledStatistics {
    private final DataType type;
    private final Bound min = new Bound(-1);
    private final Bound max = new Bound(1);
    private double rows;
    private double nulls;
    private long maxDistinct = -1;
    private double valuesWithMaxDistinct;

    public SampledStatistics(DataType type) {
        this.type = type;
    }

    /** Returns at most {@code count} items, evenly spread, with the first and the last: sorted data has its bounds there. */
    public static <T> List<T> sample(List<T> items, int count) {
        if (items.size() <= count) {
            return items;
        }
        List<T> sample = new ArrayList<>();
        for (long i = 0; i < count; i++) {
            sample.add(items.get((int) (i * (items.size() - 1) / (count - 1))));
        }
        return sample;
    }

    public void add(ColumnStatistics part, double partRows) {
        rows += partRows;
        nulls += part.nullFraction() * partRows;
        min.add(part.min());
        max.add(part.max());
        if (part.distinctValues().orElse(-1) > maxDistinct) {
            maxDistinct = part.distinctValues().getAsLong();
            valuesWithMaxDistinct = (1 - part.nullFraction()) * partRows;
        }
    }

    /** Returns the statistics of a whole of {@code allRows} rows that is like the parts. */
    public ColumnStatistics scaledTo(double allRows) {
        double nullFraction = rows == 0 ? 0 : Math.min(1, nulls / rows);
        ColumnStatistics whole =
                ColumnStatistics.UNKNOWN.withRange(min.value, max.value).withNullFraction(nullFraction);
        OptionalLong distinct = distinctAmong(allRows * (1 - nullFraction));
        return distinct.isPresent() ? whole.withDistinctValues(distinct.getAsLong()) : whole;
    }

    /** The more a part repeats its values, the fewer new ones the rest is taken to bring. */
    private OptionalLong distinctAmong(double values) {
        if (maxDistinct <= 0) {
            return OptionalLong.empty();
        }
        double novelty = Math.min(1, maxDistinct / valuesWithMaxDistinct);
        double growth = Math.max(1, values / Math.max(1, valuesWithMaxDistinct));
        return OptionalLong.of(Math.round(maxDistinct * Math.pow(growth, novelty)));
    }

    private final class Bound {
        private final int sign;
        private @Nullable Object value;
        private @Nullable Object comparable;

        Bound(int sign) {
            this.sign = sign;
        }

        void add(Optional<Object> candidate) {
            Object converted = candidate.isPresent() ? VectorValues.of(candidate.get(), type) : null;
            if (converted != null && (comparable == null || sign * VectorValues.compare(converted, comparable) > 0)) {
                value = candidate.get();
                comparable = converted;
            }
        }
    }
}
