package dev.sinter.engine.function.logic;

import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Ordering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.NeverNull;
import dev.sinter.types.DataType;

/** {@code a <=> b}. */
public enum NullSafeEqual implements Lowering.Cheap, NeverNull {
    INSTANCE;

    @Override
    public String label() {
        return "<=>";
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Value left = scope.evaluate(call.argument(0));
        Value right = scope.evaluate(call.argument(1));
        return Value.of(scope.code(), DataType.BOOLEAN, Ordering.same(scope.code(), left, right));
    }
}
