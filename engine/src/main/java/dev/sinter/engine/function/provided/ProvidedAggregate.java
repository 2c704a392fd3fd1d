package dev.sinter.engine.function.provided;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.aggregate.Accumulator;
import dev.sinter.engine.function.aggregate.ObjectAggregate;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.runtime.GrowingState;
import dev.sinter.engine.term.Call;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.function.AggregateFunction;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** A call of a provider's aggregate. Two are equal if their binders were told the same. */
record ProvidedAggregate(Binding binding, AggregateFunction function) implements ObjectAggregate {
    @Override
    public String label() {
        return binding.name();
    }

    /** The optimizer pads the rows of other aggregates with nulls, unless one says this. */
    @Override
    public boolean dependsOnOrder() {
        return function.countsNulls();
    }

    @Override
    public Class<ProvidedState> stateClass() {
        return ProvidedState.class;
    }

    @Override
    public GrowingState newState(LongConsumer reserve) {
        return new ProvidedState(binding.name(), function, reserve);
    }

    @Override
    public void add(Code code, Call call, Accumulator state, List<Value> arguments) {
        code.block(skipped -> {
            if (!function.countsNulls()) {
                arguments.forEach(argument -> code.leaveIf(argument.isNull(), skipped));
            }
            Expr row = ValueWriter.toRow(code, arguments);
            code.at(call.position());
            code.run(binding.bridge(code), "add", objectOf(state), row);
        });
    }

    @Override
    public Value result(Code code, Call call, Accumulator state) {
        code.at(call.position());
        return binding.result(code, Exprs.invoke(binding.bridge(code), "result", objectOf(state)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ProvidedAggregate that && binding.equals(that.binding);
    }

    @Override
    public int hashCode() {
        return binding.hashCode();
    }
}
