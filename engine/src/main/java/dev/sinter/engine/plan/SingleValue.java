package dev.sinter.engine.plan;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.SubqueryErrors;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Needs;
import dev.sinter.spi.format.Need;

/** The value of a correlated scalar subquery, from a single join: the arguments are the join's mark and the value. */
public enum SingleValue implements Lowering {
    INSTANCE;

    @Override
    public String label() {
        return "single";
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        code.when(
                scope.evaluate(call.argument(0)).isTrue(),
                () -> code.raise(call.position(), Exprs.call(SubqueryErrors.class, "tooManyRows")));
        return scope.stream(call.argument(1));
    }

    @Override
    public void need(Call call, Need need, Needs needs) {
        needs.require(call.argument(0), Need.ALL);
        needs.require(call.argument(1), need);
    }

    @Override
    public int cost() {
        return 1;
    }
}
