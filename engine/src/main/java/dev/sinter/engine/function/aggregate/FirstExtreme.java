package dev.sinter.engine.function.aggregate;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Ordering;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.types.DataType;
import java.util.List;

/**
 * {@code min} or {@code max} of values that are ordered by keys, which are the second argument. Of equal values it keeps
 * the first that it meets. The state is whether there is one yet, its key, and the value.
 */
public record FirstExtreme(DataType valueType, DataType keyType, boolean greatest) implements AggregateFunction {
    @Override
    public String label() {
        return greatest ? "max" : "min";
    }

    @Override
    public int words() {
        return 1 + Accumulator.wordsFor(keyType) + Accumulator.wordsFor(valueType);
    }

    @Override
    public int objects() {
        return Accumulator.objectsFor(keyType) + Accumulator.objectsFor(valueType);
    }

    @Override
    public void add(Code code, Call call, Accumulator state, List<Value> arguments) {
        Value key = arguments.get(1).present();
        code.when(
                Exprs.not(arguments.get(1).isNull()),
                () -> code.block(kept -> {
                    code.when(Exprs.not(state.isZero(0)), () -> {
                        Value best = state.skip(1, 0).load(keyType);
                        code.leaveIf(
                                Exprs.not(greatest ? Ordering.less(code, best, key) : Ordering.less(code, key, best)),
                                kept);
                    });
                    state.storeNullable(key);
                    valueIn(state).store(arguments.get(0).present());
                }));
    }

    @Override
    public void merge(Code code, Call call, Accumulator state, Accumulator later) {
        add(code, call, state, List.of(result(code, call, later), later.loadNullable(keyType)));
    }

    @Override
    public Value result(Code code, Call call, Accumulator state) {
        return Value.unless(
                code, state.isZero(0), valueType, () -> valueIn(state).load(valueType));
    }

    private Accumulator valueIn(Accumulator state) {
        return state.skip(1 + Accumulator.wordsFor(keyType), Accumulator.objectsFor(keyType));
    }
}
