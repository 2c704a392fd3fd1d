package dev.sinter.engine.function.aggregate;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Operator;
import dev.sinter.types.DataType;
import java.util.List;

/** A sum or a mean in doubles. The state is the count and the sum. */
record DoubleSum(boolean mean) implements AggregateFunction {
    @Override
    public String label() {
        return mean ? "avg" : "sum";
    }

    @Override
    public int words() {
        return 2;
    }

    @Override
    public AggregateFunction sharedState() {
        return new DoubleSum(false);
    }

    @Override
    public void add(Code code, Call call, Accumulator state, List<Value> arguments) {
        Value value = arguments.get(0);
        code.when(
                Exprs.not(value.isNull()),
                () -> add(state, Exprs.constant(1L), Exprs.convert(value.code(), double.class)));
    }

    @Override
    public void merge(Code code, Call call, Accumulator state, Accumulator later) {
        add(state, later.word(0), later.number(1));
    }

    private static void add(Accumulator state, Expr count, Expr sum) {
        state.addToWord(0, count);
        state.setNumber(1, Exprs.add(state.number(1), sum));
    }

    @Override
    public Value result(Code code, Call call, Accumulator state) {
        Expr result = mean
                ? Exprs.binary(state.number(1), Operator.DIVIDE, Exprs.convert(state.word(0), double.class))
                : state.number(1);
        return Value.of(code, DataType.DOUBLE, result).withNull(code.let("isNull", state.isZero(0)));
    }
}
