package dev.sinter.engine.function.text;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Local;
import dev.sinter.types.ArrayType;
import java.util.function.Consumer;

/** {@code concat_ws}: the strings that are not null, those in arrays too, with the first argument between them. */
enum ConcatWithSeparator implements Lowering {
    INSTANCE;

    @Override
    public String label() {
        return "concat_ws";
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        Value separator = scope.evaluate(call.argument(0));
        Expr result = code.state().slice();
        Local begun = code.variable("begun", Exprs.FALSE);
        code.run(result, "clear");
        Consumer<Value> append = part -> code.when(Exprs.not(Exprs.or(separator.isNull(), part.isNull())), () -> {
            code.at(call.position());
            code.when(begun, () -> code.run(result, "append", separator.code()));
            code.run(result, "append", part.code());
            code.assign(begun, Exprs.TRUE);
        });
        for (Term argument : call.arguments().subList(1, call.arguments().size())) {
            if (argument.type() instanceof ArrayType) {
                scope.forEach(argument, (element, index, exit) -> append.accept(element));
            } else {
                append.accept(scope.evaluate(argument));
            }
        }
        return Value.of(code, call.type(), result).withNull(separator.isNull());
    }
}
