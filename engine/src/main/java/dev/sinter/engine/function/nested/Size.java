package dev.sinter.engine.function.nested;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.spi.format.Need;
import dev.sinter.types.DataType;

/** The number of elements of an array, or of entries of a map. */
public enum Size implements Lowering.Cheap {
    INSTANCE;

    @Override
    public String label() {
        return "size";
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        return scope.shapeOf(call.argument(0))
                .map(
                        code,
                        DataType.INT,
                        collection -> Value.of(
                                code, DataType.INT, collection.elements().length()));
    }

    @Override
    public void need(Call call, Need need, Needs needs) {
        needs.require(call.argument(0), Need.SHAPE);
    }

    @Override
    public Term simplify(Call call) {
        Call built = Terms.asCall(call.argument(0), MakeArray.class);
        return built == null || built.canFail()
                ? call
                : Literal.of(built.arguments().size());
    }
}
