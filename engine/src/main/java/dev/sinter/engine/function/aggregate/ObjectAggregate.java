package dev.sinter.engine.function.aggregate;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.GrowingState;
import dev.sinter.engine.term.Call;
import dev.sinter.spi.code.Expr;
import java.util.List;

/**
 * An aggregate whose state is an object of a class of its own, with a public method {@code merge} that takes in the
 * state of later rows. A row with a null argument does not count.
 */
public interface ObjectAggregate extends AggregateFunction.Growing, GrowingState.Factory {
    /** Returns the class of what {@link #newState} gives. */
    Class<? extends GrowingState> stateClass();

    /** Emits the taking in of a row. By default, the state's method {@code add} gets the carriers of the arguments. */
    default void addPresent(Code code, Expr object, List<Value> arguments) {
        code.run(
                object,
                "add",
                arguments.stream().map(value -> value.carrier(code)).toArray(Expr[]::new));
    }

    /** Returns a group's state, which is made when it is first asked for. */
    default Expr objectOf(Accumulator state) {
        Code code = state.code();
        Expr factory = code.state().constant(GrowingState.Factory.class, this);
        return code.let(
                "object",
                Exprs.convert(Exprs.invoke(state.states(), "state", state.firstObject(), factory), stateClass()));
    }

    @Override
    default void add(Code code, Call call, Accumulator state, List<Value> arguments) {
        code.when(AggregateFunction.noneIsNull(arguments), () -> {
            code.at(call.position());
            addPresent(
                    code,
                    objectOf(state),
                    arguments.stream().map(Value::present).toList());
        });
    }

    @Override
    default void merge(Code code, Call call, Accumulator state, Accumulator later) {
        code.at(call.position());
        code.run(objectOf(state), "merge", objectOf(later));
    }
}
