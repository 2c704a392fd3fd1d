package dev.sinter.engine.function.aggregate;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.format.Need;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.function.Supplier;

/**
 * The first or the last value in the order of the input. The state is the {@linkplain Accumulator#place place} of the
 * value, and then the value.
 */
record FirstLast(DataType type, boolean last, boolean ignoresNulls) implements AggregateFunction {
    @Override
    public String label() {
        return last ? "last" : "first";
    }

    @Override
    public int words() {
        return 2 + Accumulator.wordsFor(type);
    }

    @Override
    public int objects() {
        return Accumulator.objectsFor(type);
    }

    @Override
    public AggregateFunction ignoringNulls(boolean ignores) {
        return new FirstLast(type, last, ignores);
    }

    @Override
    public boolean dependsOnOrder() {
        return true;
    }

    @Override
    public void add(Code code, Call call, Accumulator state, List<Value> arguments) {
        Value value = arguments.get(0);
        Expr counts = ignoresNulls ? Exprs.not(value.isNull()) : Exprs.TRUE;
        code.when(Exprs.and(counts, last ? Exprs.TRUE : state.isZero(0)), () -> keep(state, state.place(), value));
    }

    @Override
    public void addOnDemand(Code code, Call call, Accumulator state, List<Supplier<Value>> arguments) {
        code.when(
                last || ignoresNulls ? Exprs.TRUE : state.isZero(0),
                () -> add(code, call, state, List.of(arguments.get(0).get())));
    }

    @Override
    public void merge(Code code, Call call, Accumulator state, Accumulator later) {
        Expr comesBefore = Exprs.less(later.word(0), state.word(0));
        code.when(
                Exprs.and(
                        Exprs.not(later.isZero(0)),
                        last ? Exprs.not(comesBefore) : Exprs.or(state.isZero(0), comesBefore)),
                () -> keep(state, later.word(0), result(code, call, later)));
    }

    private static void keep(Accumulator state, Expr place, Value value) {
        state.setWord(0, place);
        state.skip(1, 0).storeNullable(value);
    }

    @Override
    public Value result(Code code, Call call, Accumulator state) {
        return state.skip(1, 0).loadNullable(type);
    }

    @Override
    public Need need(int argument, Need ofResult) {
        return ofResult;
    }
}
