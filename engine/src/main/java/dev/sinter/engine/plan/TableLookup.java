package dev.sinter.engine.plan;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.LookupTable;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.DataType;

/**
 * The rows of one of a transform's lookup tables that have a key, as an array of structs. Its one argument is the key, as
 * {@link JoinKey#ofRow} packs it.
 */
public record TableLookup(int table) implements Lowering.Looping {
    @Override
    public String label() {
        return "lookup_" + table;
    }

    @Override
    public boolean isFoldable() {
        return false;
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        Expr rows = code.let(
                "table",
                Exprs.invoke(code.state().lookUp(LookupTable.Current.KEY, "tables"), "get", Exprs.constant(table)));
        // A key that can fail must not, where there is no row to compare it with.
        return Value.unless(code, Exprs.invoke(rows, "isEmpty"), call.type(), () -> {
            Expr group = code.let(
                    "group",
                    Exprs.invoke(rows, "find", scope.evaluate(call.argument(0)).code()));
            DataType row = Types.elementOf(call.type());
            return Value.array(Elements.of(
                    row,
                    code.let("length", Exprs.invoke(rows, "size", group)),
                    index -> Value.of(
                            code,
                            row,
                            Exprs.invoke(rows, "row", group, index, code.state().slice()))));
        });
    }
}
