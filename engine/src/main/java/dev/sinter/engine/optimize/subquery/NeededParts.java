package dev.sinter.engine.optimize.subquery;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.format.Need;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.List;

/** A nested value with nulls for the parts that are not needed, so that grouping by it does not read those. */
record NeededParts(Need parts) implements Lowering.Looping {
    static Term of(Term value, Need parts) {
        return parts.isAll() || !Types.isNested(value.type())
                ? value
                : new Call(new NeededParts(Needs.union(Need.SHAPE, parts)), value.type(), List.of(value), Call.NOWHERE);
    }

    @Override
    public String label() {
        return "needed_parts";
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        Expr row = ValueWriter.toRow(code, 1, only -> scope.stream(call.argument(0)), Need.of(0, parts));
        return Value.of(code, StructType.of(List.of(StructField.of("value", call.type()))), row)
                .field(0);
    }

    @Override
    public void need(Call call, Need need, Needs needs) {
        needs.require(call.argument(0), parts);
    }
}
