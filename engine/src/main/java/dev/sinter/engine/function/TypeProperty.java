package dev.sinter.engine.function;

import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Needs;
import dev.sinter.spi.format.Need;
import dev.sinter.types.DataType;

/**
 * An operation whose result follows from the type of its one argument, which is never evaluated. It keeps that argument
 * until the analyzer is done, as an aggregate there decides how many rows come out.
 */
public interface TypeProperty extends Lowering.Cheap {
    Literal of(DataType type);

    @Override
    default Literal simplify(Call call) {
        return of(call.argument(0).type());
    }

    @Override
    default Value lower(Scope scope, Call call) {
        return Value.of(scope.code(), simplify(call));
    }

    @Override
    default void need(Call call, Need need, Needs needs) {}
}
