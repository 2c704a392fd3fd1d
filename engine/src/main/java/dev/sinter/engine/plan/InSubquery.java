package dev.sinter.engine.plan;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.DataType;

/**
 * Whether a row of values is among those of a subquery that is computed once. It is never null.
 *
 * @param whenUnknown the answer where nulls leave it open
 */
public record InSubquery(Subplan.Keys subplan, boolean whenUnknown) implements Subplan.Reader {
    @Override
    public String label() {
        return (whenUnknown ? "maybe_in_" : "in_") + subplan.name();
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        Expr keys = code.state().lookUp(subplan.key(), "keys");
        Expr key = scope.evaluate(JoinKey.ofRow(call.arguments())).code();
        return Value.of(
                code,
                DataType.BOOLEAN,
                whenUnknown
                        ? Exprs.invoke(keys, "mayContain", key, code.state().slice())
                        : Exprs.invoke(keys, "contains", key));
    }
}
