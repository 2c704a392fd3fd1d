package dev.sinter.engine.function.aggregate;

import static dev.sinter.engine.function.aggregate.DoubleStatistic.increase;
import static dev.sinter.engine.function.aggregate.DoubleStatistic.number;

/** Skewness and kurtosis. The state is that of {@link Variance}, and the sums of the deviations' third and fourth powers. */
public enum HigherMoment implements DoubleStatistic {
    SKEWNESS,
    KURTOSIS;

    private static final int CUBES = 3;
    private static final int FOURTHS = 4;

    @Override
    public int words() {
        return FOURTHS + 1;
    }

    @Override
    public AggregateFunction sharedState() {
        return KURTOSIS;
    }

    /** Each sum is updated from the new values of the lower ones. */
    public static void addRow(long[] words, int at, double x) {
        long count = ++words[at + COUNT];
        double deviation = Variance.addToColumn(words, at, count, x);
        double shift = deviation / count;
        double squares = number(words, at + Variance.SQUARES);
        double squared = deviation * deviation;
        double shiftSquared = shift * shift;
        increase(words, at + CUBES, -3 * shift * squares);
        increase(words, at + CUBES, deviation * (squared - shiftSquared));
        increase(words, at + FOURTHS, -4 * shift * number(words, at + CUBES));
        increase(words, at + FOURTHS, -6 * shiftSquared * squares);
        increase(words, at + FOURTHS, deviation * (deviation * squared - shift * shiftSquared));
    }

    /** By the pairwise formulas of Chan, Golub and LeVeque, extended to the higher powers. */
    @Override
    public void combine(long[] words, int at, long[] later, int laterAt) {
        double a = (double) words[at + COUNT];
        double b = (double) later[laterAt + COUNT];
        double squares = number(words, at + Variance.SQUARES);
        double laterSquares = number(later, laterAt + Variance.SQUARES);
        double cubes = number(words, at + CUBES);
        double laterCubes = number(later, laterAt + CUBES);
        double gap = Variance.combineColumns(words, at, later, laterAt, a, b / (a + b));
        double step = gap / (a + b);
        increase(
                words,
                at + CUBES,
                laterCubes + step * step * gap * a * b * (a - b) + 3 * step * (a * laterSquares - b * squares));
        increase(
                words,
                at + FOURTHS,
                number(later, laterAt + FOURTHS)
                        + step * step * step * gap * a * b * (a * a - a * b + b * b)
                        + 6 * step * step * (a * a * laterSquares + b * b * squares)
                        + 4 * step * (a * laterCubes - b * cubes));
    }

    @Override
    public boolean isUndefined(long[] words, int at) {
        return number(words, at + Variance.SQUARES) == 0;
    }

    @Override
    public double finish(long[] words, int at) {
        double count = (double) words[at + COUNT];
        double squares = number(words, at + Variance.SQUARES);
        return this == SKEWNESS
                ? Math.sqrt(count) * number(words, at + CUBES) / Math.sqrt(squares * squares * squares)
                : count * number(words, at + FOURTHS) / (squares * squares) - 3;
    }
}
