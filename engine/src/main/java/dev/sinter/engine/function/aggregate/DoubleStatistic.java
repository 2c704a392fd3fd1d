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
 * A statistic of columns of doubles, whose state is a count and then the bits of some doubles. Generated code calls these
 * methods, and a public static {@code addRow(words, at, columns...)} of the implementing enum.
 */
public interface DoubleStatistic extends AggregateFunction {
    int COUNT = 0;

    /** Takes in the state of later rows, when neither is empty. The count is still that of the earlier ones. */
    void combine(long[] words, int at, long[] later, int laterAt);

    boolean isUndefined(long[] words, int at);

    double finish(long[] words, int at);

    String name();

    @Override
    default String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    default void add(Code code, Call call, Accumulator state, List<Value> arguments) {
        List<Expr> operands = new ArrayList<>(List.of(state.words(), state.firstWord()));
        arguments.forEach(argument -> operands.add(argument.code()));
        code.when(
                AggregateFunction.noneIsNull(arguments),
                () -> code.run(Exprs.call(getClass(), "addRow", operands.toArray(Expr[]::new))));
    }

    @Override
    default void merge(Code code, Call call, Accumulator state, Accumulator later) {
        code.run(self(code), "mergeWords", state.words(), state.firstWord(), later.words(), later.firstWord());
    }

    default void mergeWords(long[] words, int at, long[] later, int laterAt) {
        if (words[at + COUNT] == 0) {
            System.arraycopy(later, laterAt, words, at, words());
        } else if (later[laterAt + COUNT] > 0) {
            combine(words, at, later, laterAt);
            words[at + COUNT] += later[laterAt + COUNT];
        }
    }

    @Override
    default Value result(Code code, Call call, Accumulator state) {
        return Value.unless(
                code,
                Exprs.invoke(self(code), "isUndefined", state.words(), state.firstWord()),
                DataType.DOUBLE,
                () -> Value.of(
                        code, DataType.DOUBLE, Exprs.invoke(self(code), "finish", state.words(), state.firstWord())));
    }

    private Expr self(Code code) {
        return code.state().constant(DoubleStatistic.class, this);
    }

    static double number(long[] words, int index) {
        return Double.longBitsToDouble(words[index]);
    }

    static void increase(long[] words, int index, double amount) {
        words[index] = Double.doubleToRawLongBits(number(words, index) + amount);
    }
}
