package dev.sinter.engine.function.text;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Local;
import java.util.ArrayList;
import java.util.List;

/** Strings or binaries joined end to end. Each is appended to the one result as soon as it is known, until one is null. */
enum Concat implements Lowering {
    INSTANCE;

    @Override
    public String label() {
        return "concat";
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        Expr result = code.state().slice();
        Local isNull = code.variable("isNull", Exprs.TRUE);
        boolean[] canBeNull = {false};
        code.run(result, "clear");
        code.block(sawNull -> {
            boolean placed = false;
            for (Term argument : call.arguments()) {
                Value part = scope.evaluate(argument);
                canBeNull[0] |= part.canBeNull();
                code.leaveIf(part.isNull(), sawNull);
                if (!placed || argument.canFail()) {
                    code.at(call.position());
                    placed = true;
                }
                code.run(result, "append", part.code());
            }
            code.assign(isNull, Exprs.FALSE);
        });
        return Value.of(code, call.type(), result).withNull(canBeNull[0] ? isNull : Exprs.FALSE);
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
