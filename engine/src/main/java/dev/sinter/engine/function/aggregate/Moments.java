package dev.sinter.engine.function.aggregate;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The statistics of one or two columns of doubles. The state is the count, the means, and the sums of products of the
 * deviations from them, which are updated by Welford's method so that a large mean costs no precision.
 */
public enum Moments implements AggregateFunction {
    VAR_SAMP,
    VAR_POP,
    STDDEV_SAMP,
    STDDEV_POP,
    COVAR_SAMP,
    COVAR_POP,
    CORR;

    private static final int COUNT = 0;
    private static final int MEAN = 1;
    private static final int SQUARES = 2;

    /** How far the second column's mean and squares lie after the first's. */
    private static final int SECOND = 2;

    private static final int PRODUCTS = 5;

    boolean isOfPairs() {
        return this == COVAR_SAMP || this == COVAR_POP || this == CORR;
    }

    @Override
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public int words() {
        return 1 + (isOfPairs() ? PRODUCTS : SQUARES);
    }

    @Override
    public void add(Code code, Call call, Accumulator state, List<Value> arguments) {
        List<Expr> operands = new ArrayList<>(List.of(state.words(), state.firstWord()));
        arguments.forEach(argument -> operands.add(argument.code()));
        code.when(
                Exprs.not(arguments.stream().map(Value::isNull).reduce(Exprs.FALSE, Exprs::or)),
                () -> code.run(Exprs.call(Moments.class, "addRow", operands.toArray(Expr[]::new))));
    }

    @Override
    public void merge(Code code, Call call, Accumulator state, Accumulator later) {
        code.run(self(code), "combine", state.words(), state.firstWord(), later.words(), later.firstWord());
    }

    @Override
    public Value result(Code code, Call call, Accumulator state) {
        return Value.unless(
                code,
                Exprs.invoke(self(code), "isUndefined", state.words(), state.firstWord()),
                DataType.DOUBLE,
                () -> Value.of(
                        code, DataType.DOUBLE, Exprs.invoke(self(code), "finish", state.words(), state.firstWord())));
    }

    private Expr self(Code code) {
        return code.state().constant(Moments.class, this);
    }

    public static void addRow(long[] words, int at, double x) {
        addToColumn(words, at, ++words[at + COUNT], x);
    }

    public static void addRow(long[] words, int at, double x, double y) {
        long count = ++words[at + COUNT];
        double deviation = addToColumn(words, at, count, x);
        addToColumn(words, at + SECOND, count, y);
        increase(words, at + PRODUCTS, deviation * (y - number(words, at + SECOND + MEAN)));
    }

    /** Returns the value's deviation from the mean of those before it. */
    private static double addToColumn(long[] words, int at, long count, double value) {
        double deviation = value - number(words, at + MEAN);
        double shift = deviation / count;
        increase(words, at + MEAN, shift);
        increase(words, at + SQUARES, deviation * (deviation - shift));
        return deviation;
    }

    public void combine(long[] words, int at, long[] later, int laterAt) {
        double count = (double) words[at + COUNT];
        double laterCount = (double) later[laterAt + COUNT];
        if (count == 0) {
            System.arraycopy(later, laterAt, words, at, words());
        } else if (laterCount > 0) {
            words[at + COUNT] += later[laterAt + COUNT];
            double share = laterCount / (count + laterCount);
            double gap = combineColumns(words, at, later, laterAt, count, share);
            if (isOfPairs()) {
                double secondGap = combineColumns(words, at + SECOND, later, laterAt + SECOND, count, share);
                increase(words, at + PRODUCTS, number(later, laterAt + PRODUCTS) + gap * secondGap * count * share);
            }
        }
    }

    /** Returns the gap between the two means, given the earlier count and the later rows' share of all. */
    private static double combineColumns(long[] words, int at, long[] later, int laterAt, double count, double share) {
        double gap = number(later, laterAt + MEAN) - number(words, at + MEAN);
        increase(words, at + MEAN, gap * share);
        increase(words, at + SQUARES, number(later, laterAt + SQUARES) + gap * gap * count * share);
        return gap;
    }

    public boolean isUndefined(long[] words, int at) {
        return switch (this) {
            case VAR_POP, STDDEV_POP, COVAR_POP -> words[at + COUNT] == 0;
            case VAR_SAMP, STDDEV_SAMP, COVAR_SAMP -> words[at + COUNT] <= 1;
            case CORR -> words[at + COUNT] <= 1 || spreads(words, at) == 0;
        };
    }

    public double finish(long[] words, int at) {
        long count = words[at + COUNT];
        double sum = number(words, at + (isOfPairs() ? PRODUCTS : SQUARES));
        return switch (this) {
            case VAR_POP, COVAR_POP -> sum / count;
            case VAR_SAMP, COVAR_SAMP -> sum / (count - 1);
            case STDDEV_POP -> Math.sqrt(sum / count);
            case STDDEV_SAMP -> Math.sqrt(sum / (count - 1));
            case CORR -> sum / spreads(words, at);
        };
    }

    private static double spreads(long[] words, int at) {
        return Math.sqrt(number(words, at + SQUARES) * number(words, at + SECOND + SQUARES));
    }

    private static double number(long[] words, int index) {
        return Double.longBitsToDouble(words[index]);
    }

    private static void increase(long[] words, int index, double amount) {
        words[index] = Double.doubleToRawLongBits(number(words, index) + amount);
    }
}
