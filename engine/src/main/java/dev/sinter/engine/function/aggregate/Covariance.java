package dev.sinter.engine.function.aggregate;

import static dev.sinter.engine.function.aggregate.DoubleStatistic.increase;
import static dev.sinter.engine.function.aggregate.DoubleStatistic.number;

/**
 * The statistics of pairs. The state is the count, the mean and squares of each column as {@link Variance} has them,
 * and the sum of the products of their deviations.
 */
public enum Covariance implements DoubleStatistic {
    COVAR_SAMP,
    COVAR_POP,
    CORR,
    REGR_SXY,
    /** Of (y, x). */
    REGR_R2,
    /** Of (x, y), as the intercept is: the order decides the last digits, and this is Spark's. */
    REGR_SLOPE,
    REGR_INTERCEPT;

    /** How far the mean and squares of the second column lie after those of the first. */
    private static final int SECOND = 2;

    private static final int PRODUCTS = 5;

    @Override
    public int words() {
        return PRODUCTS + 1;
    }

    @Override
    public AggregateFunction sharedState() {
        return COVAR_POP;
    }

    public static void addRow(long[] words, int at, double first, double second) {
        long count = ++words[at + COUNT];
        double deviation = Variance.addToColumn(words, at, count, first);
        Variance.addToColumn(words, at + SECOND, count, second);
        increase(words, at + PRODUCTS, deviation * (second - number(words, at + SECOND + Variance.MEAN)));
    }

    @Override
    public void combine(long[] words, int at, long[] later, int laterAt) {
        double count = (double) words[at + COUNT];
        double laterCount = (double) later[laterAt + COUNT];
        double share = laterCount / (count + laterCount);
        double gap = Variance.combineColumns(words, at, later, laterAt, count, share);
        double secondGap = Variance.combineColumns(words, at + SECOND, later, laterAt + SECOND, count, share);
        increase(words, at + PRODUCTS, number(later, laterAt + PRODUCTS) + gap * secondGap * count * share);
    }

    @Override
    public boolean isUndefined(long[] words, int at) {
        return switch (this) {
            case COVAR_POP, REGR_SXY -> words[at + COUNT] == 0;
            case COVAR_SAMP -> words[at + COUNT] <= 1;
            case CORR -> words[at + COUNT] <= 1 || spreads(words, at) == 0;
            case REGR_R2 -> squares(words, at + SECOND) == 0;
            case REGR_SLOPE, REGR_INTERCEPT -> squares(words, at) == 0;
        };
    }

    @Override
    public double finish(long[] words, int at) {
        long count = words[at + COUNT];
        double products = number(words, at + PRODUCTS);
        return switch (this) {
            case COVAR_POP -> products / count;
            case COVAR_SAMP -> products / (count - 1);
            case CORR -> products / spreads(words, at);
            case REGR_SXY -> products;
            case REGR_SLOPE -> products / squares(words, at);
            case REGR_INTERCEPT ->
                number(words, at + SECOND + Variance.MEAN)
                        - REGR_SLOPE.finish(words, at) * number(words, at + Variance.MEAN);
            case REGR_R2 -> squares(words, at) == 0 ? 1 : Math.pow(CORR.finish(words, at), 2);
        };
    }

    private static double squares(long[] words, int column) {
        return number(words, column + Variance.SQUARES);
    }

    private static double spreads(long[] words, int at) {
        return Math.sqrt(squares(words, at) * squares(words, at + SECOND));
    }
}
