package dev.sinter.engine.function.logic;

import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.NeverNull;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;
import java.util.List;

/** {@code NOT condition}. */
public enum Not implements Lowering.Cheap, NeverNull {
    INSTANCE;

    public static Term of(Term condition) {
        return new Call(INSTANCE, DataType.BOOLEAN, List.of(condition), Call.NOWHERE);
    }

    @Override
    public String label() {
        return "not";
    }

    @Override
    public boolean isNeverNull(Call call) {
        return NeverNull.holdsFor(call.argument(0));
    }

    @Override
    public boolean propagatesNull(int argument) {
        return true;
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Value condition = scope.evaluate(call.argument(0));
        return Value.of(scope.code(), DataType.BOOLEAN, Exprs.not(condition.code()))
                .withNull(condition.isNull());
    }
}
