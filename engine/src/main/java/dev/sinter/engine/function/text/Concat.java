package dev.sinter.engine.function.text;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Local;
import java.util.ArrayList;
import java.util.List;

/** Strings or binaries joined end to end. Each is appended to the one result as soon as it is known. */
enum Concat implements Operation {
    INSTANCE;

    @Override
    public String label() {
        return "concat";
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        Expr result = code.state().slice();
        Local sawNull = code.variable("sawNull", Exprs.FALSE);
        boolean canBeNull = false;
        code.run(result, "clear");
        for (Term argument : call.arguments()) {
            // Spark evaluates the arguments that follow a null too, so their errors are raised.
            Value part = scope.evaluate(argument);
            if (argument.canFail() || argument.equals(call.argument(0))) {
                code.at(call.position());
            }
            code.when(
                    part.isNull(),
                    () -> code.assign(sawNull, Exprs.TRUE),
                    () -> code.run(result, "append", part.code()));
            canBeNull |= part.canBeNull();
        }
        return Value.of(code, call.type(), result).withNull(canBeNull ? sawNull : Exprs.FALSE);
    }

    @Override
    public Term simplify(Call call) {
        List<Term> parts = new ArrayList<>();
        for (Term argument : call.arguments()) {
            Call inner = Terms.asCall(argument, Concat.class);
            parts.addAll(inner == null ? List.of(argument) : inner.arguments());
        }
        if (parts.size() == 1) {
            return parts.get(0);
        }
        return parts.size() == call.arguments().size() ? call : new Call(this, call.type(), parts, call.position());
    }
}
