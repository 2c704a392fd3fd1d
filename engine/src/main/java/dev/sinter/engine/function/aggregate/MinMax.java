package dev.sinter.engine.function.aggregate;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Ordering;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.types.DataType;
import java.util.List;

/** The least or greatest value. The state is whether there is one yet, and then the value. */
public record MinMax(DataType type, boolean max) implements AggregateFunction {
    @Override
    public String label() {
        return max ? "max" : "min";
    }

    @Override
    public int words() {
        return 1 + Accumulator.wordsFor(type);
    }

    @Override
    public int objects() {
        return Accumulator.objectsFor(type);
    }

    @Override
    public void add(Code code, Call call, Accumulator state, List<Value> arguments) {
        offer(code, state, arguments.get(0), () -> {});
    }

    /** Emits the keeping of a value that beats the state's, and then what {@code onKept} emits. */
    void offer(Code code, Accumulator state, Value given, Runnable onKept) {
        Value value = given.present();
        code.when(
                Exprs.not(given.isNull()),
                () -> code.block(beaten -> {
                    code.when(Exprs.not(state.isZero(0)), () -> {
                        Value best = state.skip(1, 0).load(type);
                        code.leaveIf(
                                Exprs.not(max ? Ordering.less(code, best, value) : Ordering.less(code, value, best)),
                                beaten);
                    });
                    state.storeNullable(value);
                    onKept.run();
                }));
    }

    @Override
    public void merge(Code code, Call call, Accumulator state, Accumulator later) {
        add(code, call, state, List.of(result(code, call, later)));
    }

    @Override
    public Value result(Code code, Call call, Accumulator state) {
        return state.loadNullable(type);
    }
}
