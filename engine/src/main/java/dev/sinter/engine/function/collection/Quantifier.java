package dev.sinter.engine.function.collection;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.format.Need;
import dev.sinter.types.DataType;

/** {@code exists} or {@code forall}, which stops at the first element whose answer is {@code deciding}. */
record Quantifier(boolean deciding) implements Lowering.Looping {
    @Override
    public String label() {
        return deciding ? "exists" : "forall";
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        Local result = code.variable("result", Exprs.constant(!deciding));
        Local unknown = code.variable("unknown", Exprs.FALSE);
        Elements.Loop test = (element, index, exit) -> {
            Value answer = scope.apply(call.lambda(1), element);
            code.when(answer.isNull(), () -> code.assign(unknown, Exprs.TRUE));
            code.when(deciding ? answer.isTrue() : answer.isFalse(), () -> {
                code.assign(result, Exprs.constant(deciding));
                code.assign(unknown, Exprs.FALSE);
                code.leave(exit);
            });
        };
        // Stopping early must not hide an error in a later element.
        Term array = call.argument(0);
        Expr isNull = array.canFail() ? scope.evaluate(array).forEach(code, test) : scope.forEach(array, test);
        return Value.of(code, DataType.BOOLEAN, result).withNull(code.let("isNull", Exprs.or(isNull, unknown)));
    }

    @Override
    public void need(Call call, Need need, Needs needs) {
        Need tested = needs.ofParameters(call.lambda(1), Need.ALL).get(0);
        needs.require(call.argument(0), Need.of(Need.ELEMENTS, tested));
    }
}
