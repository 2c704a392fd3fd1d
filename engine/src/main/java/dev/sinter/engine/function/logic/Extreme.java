package dev.sinter.engine.function.logic;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Cell;
import dev.sinter.engine.lower.Ordering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Local;

/** The greatest or the least of the arguments that are not null; of equal ones, the first. */
enum Extreme implements Operation.Cheap {
    GREATEST,
    LEAST;

    @Override
    public String label() {
        return this == GREATEST ? "greatest" : "least";
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        Value first = scope.evaluate(call.argument(0));
        Cell best = Cell.forLoop(code, first);
        boolean canBeNull = first.canBeNull();
        for (Term argument : call.arguments().subList(1, call.arguments().size())) {
            Value candidate = scope.evaluate(argument);
            canBeNull &= candidate.canBeNull();
            code.when(Exprs.not(candidate.isNull()), () -> challenge(code, best, candidate.present()));
        }
        return canBeNull ? best.get() : best.get().present();
    }

    private void challenge(Code code, Cell best, Value candidate) {
        Value held = best.get();
        Local wins = code.variable("wins", held.isNull());
        code.when(
                Exprs.not(wins),
                () -> code.assign(
                        wins,
                        this == GREATEST
                                ? Ordering.less(code, held.present(), candidate)
                                : Ordering.less(code, candidate, held.present())));
        code.when(wins, () -> best.set(candidate));
    }
}
