package dev.sinter.engine.function.time;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.RunKeys;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;
import java.util.List;

/** The instant at which the run began. It is never folded, as a compiled statement runs many times. */
public enum RunStart implements Lowering.Cheap {
    INSTANCE;

    static Term timestamp() {
        return new Call(INSTANCE, DataType.TIMESTAMP, List.of(), Call.NOWHERE);
    }

    @Override
    public String label() {
        return "current_timestamp";
    }

    @Override
    public boolean isFoldable() {
        return false;
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        return Value.of(code, call.type(), Exprs.invoke(code.state().lookUp(RunKeys.START, "start"), "getAsLong"));
    }
}
