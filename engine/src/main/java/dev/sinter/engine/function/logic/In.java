package dev.sinter.engine.function.logic;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Ordering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Local;
import dev.sinter.types.DataType;
import java.util.List;

/** {@code value IN (a, b, ...)}. A long list of constants becomes one lookup. */
public enum In implements Lowering.Cheap {
    INSTANCE;

    @Override
    public String label() {
        return "in";
    }

    @Override
    public boolean propagatesNull(int argument) {
        return argument == 0;
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        List<Term> list = call.arguments().subList(1, call.arguments().size());
        return scope.evaluate(call.argument(0)).map(code, DataType.BOOLEAN, value -> {
            if (!ConstantLookup.suits(list)) {
                return search(scope, value, list);
            }
            Expr absent = code.let("absent", Exprs.less(ConstantLookup.indexOf(code, value, list), Exprs.constant(0)));
            boolean hasNull = list.contains(Literal.nullOf(value.type()));
            return Value.of(code, DataType.BOOLEAN, Exprs.not(absent)).withNull(hasNull ? absent : Exprs.FALSE);
        });
    }

    private static Value search(Scope scope, Value value, List<Term> list) {
        Code code = scope.code();
        Local found = code.variable("found", Exprs.TRUE);
        Local sawNull = code.variable("sawNull", Exprs.FALSE);
        code.block(done -> {
            for (Term item : list) {
                Value candidate = scope.evaluate(item);
                code.when(
                        candidate.isNull(),
                        () -> code.assign(sawNull, Exprs.TRUE),
                        () -> code.leaveIf(Ordering.equal(code, value, candidate), done));
            }
            code.assign(found, Exprs.FALSE);
        });
        return Value.of(code, DataType.BOOLEAN, found)
                .withNull(code.let("isNull", Exprs.and(sawNull, Exprs.not(found))));
    }
}
