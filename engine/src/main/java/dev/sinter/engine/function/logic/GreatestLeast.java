package dev.sinter.engine.function.logic;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Cell;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Ordering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;

/** The greatest or the least of the arguments that are not null; of equal ones, the first. */
enum GreatestLeast implements Lowering.Cheap {
    GREATEST,
    LEAST;

    @Override
    public String label() {
        return this == GREATEST ? "greatest" : "least";
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        Cell best = Cell.forBranches(code, call.type());
        best.set(scope.evaluate(call.argument(0)));
        for (Term argument : call.arguments().subList(1, call.arguments().size())) {
            Value candidate = scope.evaluate(argument);
            code.when(Exprs.not(candidate.isNull()), () -> {
                Value held = best.get();
                Value wins = held.map(code, DataType.BOOLEAN, present -> beats(code, candidate.present(), present));
                code.when(Exprs.not(wins.isFalse()), () -> best.set(candidate.present()));
            });
        }
        return best.get();
    }

    private Value beats(Code code, Value candidate, Value held) {
        return Value.of(
                code,
                DataType.BOOLEAN,
                this == GREATEST ? Ordering.less(code, held, candidate) : Ordering.less(code, candidate, held));
    }
}
