package dev.sinter.engine.function.aggregate;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.types.DataType;
import java.util.List;

/**
 * {@code min} or {@code max} of values that are ordered by keys, which are the second argument. Of equal values it keeps
 * the first that it meets. The state is whether there is one yet, its key, and the value.
 */
public record KeyedMinMax(DataType valueType, DataType keyType, boolean max) implements AggregateFunction {
    @Override
    public String label() {
        return max ? "max" : "min";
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
        Value value = arguments.get(0).present();
        new MinMax(keyType, max)
                .offer(code, state, arguments.get(1), () -> valueIn(state).store(value));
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
