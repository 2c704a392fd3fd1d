package dev.sinter.engine.function.aggregate;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.spi.code.Expr;
import java.util.List;

/**
 * An exact percentile of doubles or intervals, or an array of them. The arguments are the value and its frequency.
 *
 *
 * @param discrete whether the result is always one of the values
 */
record Percentile(Fractions fractions, boolean discrete, boolean ascending) implements AggregateFunction.Growing {
    @Override
    public String label() {
        return discrete ? "percentile_disc" : "percentile";
    }

    @Override
    public void add(Code code, Call call, Accumulator state, List<Value> arguments) {
        Value value = arguments.get(0);
        Value frequency = arguments.get(1);
        code.when(Exprs.not(Exprs.or(value.isNull(), frequency.isNull())), () -> {
            code.at(call.position());
            code.run(state.object("distribution"), "add", Exprs.convert(value.code(), double.class), frequency.code());
        });
    }

    @Override
    public void merge(Code code, Call call, Accumulator state, Accumulator later) {
        code.run(state.object("distribution"), "merge", later.object("distribution"));
    }

    @Override
    public Value result(Code code, Call call, Accumulator state) {
        Expr distribution = code.let("distribution", state.object("distribution"));
        String method = discrete ? "discrete" : "interpolated";
        return Value.unless(
                code,
                Exprs.invoke(distribution, "isEmpty"),
                call.type(),
                () -> fractions.read(
                        code,
                        call.type(),
                        fraction -> Exprs.invoke(distribution, method, fraction, Exprs.constant(ascending))));
    }
}
