package dev.sinter.engine.function.logic;

import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.NeverNull;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.format.Need;
import dev.sinter.types.DataType;
import java.util.List;

/** {@code value IS NULL}. */
public enum IsNull implements Lowering.Cheap, NeverNull {
    INSTANCE;

    public static Term of(Term value) {
        return new Call(INSTANCE, DataType.BOOLEAN, List.of(value), Call.NOWHERE);
    }

    @Override
    public String label() {
        return "isnull";
    }

    @Override
    public Value lower(Scope scope, Call call) {
        return Value.of(
                scope.code(), DataType.BOOLEAN, scope.shapeOf(call.argument(0)).isNull());
    }

    @Override
    public Term simplify(Call call) {
        return NeverNull.holdsFor(call.argument(0)) ? Literal.FALSE : call;
    }

    @Override
    public void need(Call call, Need need, Needs needs) {
        needs.require(call.argument(0), Need.SHAPE);
    }
}
