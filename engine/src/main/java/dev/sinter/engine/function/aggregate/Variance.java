package dev.sinter.engine.function.aggregate;

import static dev.sinter.engine.function.aggregate.DoubleStatistic.increase;
import static dev.sinter.engine.function.aggregate.DoubleStatistic.number;

/**
 * Variances and standard deviations. The state is the count, the mean, and the sum of the squared deviations from it,
 * which are updated by Welford's method so that a large mean costs no precision.
 */
public enum Variance implements DoubleStatistic {
    VAR_SAMP,
    VAR_POP,
    STDDEV_SAMP,
    STDDEV_POP,
    /** The sum of the squared deviations itself. */
    SUM_OF_SQUARES;

    static final int MEAN = 1;
    static final int SQUARES = 2;

    @Override
    public int words() {
        return SQUARES + 1;
    }

    @Override
    public AggregateFunction sharedState() {
        return VAR_POP;
    }

    public static void addRow(long[] words, int at, double x) {
        addToColumn(words, at, ++words[at + COUNT], x);
    }

    /** Returns the value's deviation from the mean of those before it. */
    static double addToColumn(long[] words, int at, long count, double value) {
        double deviation = value - number(words, at + MEAN);
        double shift = deviation / count;
        increase(words, at + MEAN, shift);
        increase(words, at + SQUARES, deviation * (deviation - shift));
        return deviation;
    }

    @Override
    public void combine(long[] words, int at, long[] later, int laterAt) {
        double count = (double) words[at + COUNT];
        double laterCount = (double) later[laterAt + COUNT];
        combineColumns(words, at, later, laterAt, count, laterCount / (count + laterCount));
    }

    /** Returns the gap between the two means, given the earlier count and the later rows' share of all. */
    static double combineColumns(long[] words, int at, long[] later, int laterAt, double count, double share) {
        double gap = number(later, laterAt + MEAN) - number(words, at + MEAN);
        increase(words, at + MEAN, gap * share);
        increase(words, at + SQUARES, number(later, laterAt + SQUARES) + gap * gap * count * share);
        return gap;
    }

    @Override
    public boolean isUndefined(long[] words, int at) {
        return words[at + COUNT] <= (this == VAR_SAMP || this == STDDEV_SAMP ? 1 : 0);
    }

    @Override
    public double finish(long[] words, int at) {
        long count = words[at + COUNT];
        double squares = number(words, at + SQUARES);
        return switch (this) {
            case VAR_POP -> squares / count;
            case VAR_SAMP -> squares / (count - 1);
            case STDDEV_POP -> Math.sqrt(squares / count);
            case STDDEV_SAMP -> Math.sqrt(squares / (count - 1));
            case SUM_OF_SQUARES -> squares;
        };
    }
}
