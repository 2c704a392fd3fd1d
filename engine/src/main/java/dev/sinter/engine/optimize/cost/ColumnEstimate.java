package dev.sinter.engine.optimize.cost;

import dev.sinter.engine.term.JavaValues;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.format.ColumnStatistics;
import dev.sinter.types.DataType;

/**
 * What is guessed of the values of a term.
 *
 * @param distinct how many different ones there are
 * @param domain how many there would be without the filters on other columns, which only sample them
 * @param min the least, as the number that holds it, or NaN
 * @param known whether the counts come from statistics, and are not merely the number of rows
 * @param origin the table or the groups that the values come from
 */
record ColumnEstimate(
        double distinct, double domain, double min, double max, double nullFraction, boolean known, Origin origin) {
    /** Rows that several columns come from together. It is compared by identity. */
    static final class Origin {
        final double rows;

        Origin(double rows) {
            this.rows = rows;
        }
    }

    static ColumnEstimate unknown(Origin origin) {
        return new ColumnEstimate(origin.rows, origin.rows, Double.NaN, Double.NaN, 0, false, origin);
    }

    /** Returns the estimate for whole numbers within a range. */
    static ColumnEstimate between(double min, double max, Origin origin) {
        double count = Math.max(1, Math.min(origin.rows, max - min + 1));
        return new ColumnEstimate(count, count, min, max, 0, true, origin);
    }

    static ColumnEstimate of(ColumnStatistics statistics, DataType type, Origin origin) {
        double min = statistics.min().map(value -> numberOf(type, value)).orElse(Double.NaN);
        double max = statistics.max().map(value -> numberOf(type, value)).orElse(Double.NaN);
        double count = origin.rows;
        boolean known = true;
        if (statistics.distinctValues().isPresent()) {
            count = Math.min(count, (double) statistics.distinctValues().getAsLong());
        } else if (max >= min && !Types.isFloating(type)) {
            count = Math.min(count, max - min + 1);
        } else {
            known = false;
        }
        count = Math.max(1, count);
        return new ColumnEstimate(count, count, min, max, statistics.nullFraction(), known, origin);
    }

    private static double numberOf(DataType type, Object value) {
        return Types.carrier(type).isPrimitive() ? numberOf(JavaValues.toLiteral(type, value)) : Double.NaN;
    }

    /** Returns the number that holds a constant, or NaN if there is none. */
    static double numberOf(Term term) {
        return term instanceof Literal literal && !literal.isNull() && literal.value() instanceof Number number
                ? number.doubleValue()
                : Double.NaN;
    }

    boolean hasRange() {
        return max >= min && Double.isFinite(max - min);
    }

    /** Returns whether these values are likely to include all of another's. */
    boolean covers(ColumnEstimate other) {
        double slack = (max - min) / 100;
        if (!hasRange() || !other.hasRange()) {
            return !other.known;
        }
        return other.min >= min - slack && other.max <= max + slack;
    }

    ColumnEstimate atMost(double count) {
        return distinct <= count
                ? this
                : new ColumnEstimate(Math.max(1, count), domain, min, max, nullFraction, known, origin);
    }

    /** Returns the estimate once a condition on these very values has left a share of them, within a range. */
    ColumnEstimate narrowed(double share, double newMin, double newMax) {
        return new ColumnEstimate(
                Math.max(1, distinct * share), Math.max(1, domain * share), newMin, newMax, 0, known, origin);
    }

    ColumnEstimate withNulls(double leastFraction) {
        return new ColumnEstimate(distinct, domain, min, max, Math.max(nullFraction, leastFraction), known, origin);
    }

    ColumnEstimate withoutRange() {
        return new ColumnEstimate(distinct, domain, Double.NaN, Double.NaN, nullFraction, known, origin);
    }

    /** Returns the estimate for these values as a key of some groups. */
    ColumnEstimate asKeyOf(Origin groups) {
        return new ColumnEstimate(distinct, domain, min, max, nullFraction, known, groups).atMost(groups.rows);
    }
}
