package dev.sinter.engine.plan;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.List;

/** The value of a subquery of one column, which is null if it has no row. */
public record ScalarSubquery(Subplan.Scalar subplan) implements Subplan.Reader {
    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        Expr row = code.state().lookUp(subplan.key(), "subquery");
        StructType layout = StructType.of(List.of(StructField.of("value", call.type())));
        return Value.unless(
                code,
                Exprs.equal(Exprs.invoke(row, "length"), Exprs.constant(0)),
                call.type(),
                () -> Value.of(code, layout, row).field(0));
    }

    @Override
    public int cost() {
        return 1;
    }
}
