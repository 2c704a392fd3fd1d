package dev.sinter.engine.function.aggregate;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import java.util.List;

/** The distinct elements of arrays. The state is a set of rows of one field. */
public record CollectUnion(DataType type, boolean ignoresNulls) implements AggregateFunction.Growing {
    @SqlFunction(
            name = "collect_union",
            signature = "(array<T>) -> array<T>",
            doc = "The distinct elements of all the arrays in no set order, without null unless RESPECT NULLS follows.",
            aggregate = true)
    static Term bind(Invocation call) {
        if (!(call.arity(1).argument(0).type() instanceof ArrayType array)) {
            throw call.mismatch(0, "an array");
        }
        call.requireOrderable(array);
        return AggregateCall.of(call, new CollectUnion(array.elementType(), true), array, call.argument(0));
    }

    @Override
    public String label() {
        return "collect_union";
    }

    @Override
    public AggregateFunction ignoringNulls(boolean ignores) {
        return new CollectUnion(type, ignores);
    }

    @Override
    public void add(Code code, Call call, Accumulator state, List<Value> arguments) {
        arguments
                .get(0)
                .forEach(
                        code,
                        (element, index, exit) -> code.when(
                                ignoresNulls ? Exprs.not(element.isNull()) : Exprs.TRUE,
                                () -> code.run(
                                        state.object("set"), "add", ValueWriter.toKey(code, 1, field -> element))));
    }

    @Override
    public void merge(Code code, Call call, Accumulator state, Accumulator later) {
        code.run(state.object("set"), "merge", later.object("set"));
    }

    @Override
    public Value result(Code code, Call call, Accumulator state) {
        return Collect.arrayOf(code, type, state.object("set"));
    }
}
