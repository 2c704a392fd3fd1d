package dev.sinter.engine.function.cast;

import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Types;

/** A cast that leaves the bits alone, as from a string to a binary or from an untyped null. */
enum Retype implements Operation.Cheap {
    INSTANCE;

    @Override
    public String label() {
        return "cast";
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Value value = scope.evaluate(call.argument(0));
        return Types.isVoid(value.type()) ? Value.nullOf(call.type()) : value.as(call.type());
    }

    @Override
    public int cost() {
        return 0;
    }
}
