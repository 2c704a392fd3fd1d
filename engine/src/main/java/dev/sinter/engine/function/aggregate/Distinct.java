package dev.sinter.engine.function.aggregate;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.runtime.GroupStates;
import dev.sinter.engine.term.Call;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Another aggregate, of each distinct list of arguments once. The state is the set of them, which the other aggregate
 * takes in only when the result is asked for.
 */
public record Distinct(AggregateFunction function, StructType arguments) implements AggregateFunction.Growing {
    @Override
    public String label() {
        return function.label();
    }

    @Override
    public void add(Code code, Call call, Accumulator state, List<Value> values) {
        code.run(state.object("set"), "add", ValueWriter.toKey(code, values.size(), values::get));
    }

    @Override
    public void merge(Code code, Call call, Accumulator state, Accumulator later) {
        code.run(state.object("set"), "merge", later.object("set"));
    }

    @Override
    public Value result(Code code, Call call, Accumulator state) {
        int words = function.words();
        int objects = function.objects();
        Expr scratch = code.state().object(Scratch.class, "scratch", environment -> new Scratch(words, objects));
        Expr states = code.let("states", Exprs.invoke(scratch, "blank", state.states()));
        Accumulator inner = Accumulator.ofGroup(code, states, Exprs.constant(0), words, objects);
        Expr set = code.let("set", state.object("set"));
        code.repeat(Exprs.invoke(set, "size"), (index, exit) -> {
            Value key = Value.of(
                    code,
                    arguments,
                    Exprs.invoke(set, "get", index, code.state().slice()));
            function.add(
                    code,
                    call,
                    inner,
                    IntStream.range(0, arguments.size()).mapToObj(key::field).toList());
        });
        return function.result(code, call, inner);
    }

    /** The state of the other aggregate, which serves one group after another. */
    public static final class Scratch {
        private final int words;
        private final int objects;
        private @Nullable GroupStates states;

        Scratch(int words, int objects) {
            this.words = words;
            this.objects = objects;
        }

        /** Returns states of one empty group, on the same budget as some others. */
        public GroupStates blank(GroupStates others) {
            if (states == null) {
                states = others.onSameBudget(words, objects);
            }
            states.clear(0);
            return states;
        }
    }
}
