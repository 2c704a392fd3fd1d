package dev.sinter.engine.lower;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Expr;
import java.util.ArrayList;
import java.util.List;

/** A strict operation of any number of arguments. Their guards follow one another, where nested ones could go too deep. */
public interface StrictVariadic extends Lowering.Strict {
    @Override
    default Value lower(Scope scope, Call call) {
        Code code = scope.code();
        List<Value> values = new ArrayList<>();
        Expr anyNull = Exprs.FALSE;
        for (Term argument : call.arguments()) {
            Expr skipped = Scope.isHarmless(argument) ? Exprs.FALSE : anyNull;
            Value value = Value.unless(code, skipped, argument.type(), () -> scope.evaluate(argument));
            anyNull = code.let("isNull", Exprs.or(anyNull, value.isNull()));
            values.add(value.present());
        }
        return Value.unless(code, anyNull, call.type(), () -> apply(code, call, values));
    }
}
