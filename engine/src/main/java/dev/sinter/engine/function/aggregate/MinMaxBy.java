package dev.sinter.engine.function.aggregate;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Ordering;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.format.Need;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.function.Supplier;

/**
 * The value beside the least or greatest key; of several, the last in the order of the input. The state is the {@linkplain
 * Accumulator#place place} of that row, its key, and its value.
 */
record MinMaxBy(DataType valueType, DataType keyType, boolean max) implements AggregateFunction {
    @Override
    public String label() {
        return max ? "max_by" : "min_by";
    }

    @Override
    public int words() {
        return 2 + Accumulator.wordsFor(keyType) + Accumulator.wordsFor(valueType);
    }

    @Override
    public int objects() {
        return Accumulator.objectsFor(keyType) + Accumulator.objectsFor(valueType);
    }

    @Override
    public boolean dependsOnOrder() {
        return true;
    }

    @Override
    public void add(Code code, Call call, Accumulator state, List<Value> arguments) {
        addOnDemand(code, call, state, List.of(() -> arguments.get(0), () -> arguments.get(1)));
    }

    @Override
    public void addOnDemand(Code code, Call call, Accumulator state, List<Supplier<Value>> arguments) {
        Value key = arguments.get(1).get();
        code.when(Exprs.not(key.isNull()), () -> offer(code, state, state.place(), key.present(), arguments.get(0)));
    }

    @Override
    public void merge(Code code, Call call, Accumulator state, Accumulator later) {
        code.when(
                Exprs.not(later.isZero(0)),
                () -> offer(code, state, later.word(0), keyIn(later).load(keyType), () -> result(code, call, later)));
    }

    private void offer(Code code, Accumulator state, Expr place, Value key, Supplier<Value> value) {
        code.block(beaten -> {
            code.when(Exprs.not(state.isZero(0)), () -> {
                Value best = keyIn(state).load(keyType);
                Expr order = code.let("order", Ordering.compare(code, max ? key : best, max ? best : key));
                code.leaveIf(Exprs.less(order, Exprs.constant(0)), beaten);
                code.leaveIf(
                        Exprs.and(Exprs.equal(order, Exprs.constant(0)), Exprs.less(place, state.word(0))), beaten);
            });
            Value kept = value.get();
            state.setWord(0, place);
            keyIn(state).store(key);
            valueIn(state).storeNullable(kept);
        });
    }

    private static Accumulator keyIn(Accumulator state) {
        return state.skip(1, 0);
    }

    private Accumulator valueIn(Accumulator state) {
        return keyIn(state).skip(Accumulator.wordsFor(keyType), Accumulator.objectsFor(keyType));
    }

    @Override
    public Value result(Code code, Call call, Accumulator state) {
        return valueIn(state).loadNullable(valueType);
    }

    @Override
    public Need need(int argument, Need ofResult) {
        return argument == 0 ? ofResult : Need.ALL;
    }
}
