package dev.sinter.engine.function.logic;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Cell;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.NeverNull;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.format.Need;
import java.util.List;

/** The first argument that is not null. */
public enum Coalesce implements Lowering.Cheap, NeverNull {
    INSTANCE;

    @Override
    public String label() {
        return "coalesce";
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        Value first = scope.stream(call.argument(0));
        if (!first.canBeNull()) {
            return first;
        }
        Cell result = Cell.forBranches(code, call.type());
        code.block(found -> {
            Value candidate = first;
            for (int next = 1; next < call.arguments().size() && candidate.canBeNull(); next++) {
                Value present = candidate.present();
                code.when(Exprs.not(candidate.isNull()), () -> {
                    result.set(present);
                    code.leave(found);
                });
                candidate = scope.stream(call.argument(next));
            }
            result.set(candidate);
        });
        return result.get();
    }

    @Override
    public void need(Call call, Need need, Needs needs) {
        call.arguments().forEach(argument -> needs.require(argument, need));
    }

    /** Drops the arguments that can never be reached. */
    @Override
    public Term simplify(Call call) {
        List<Term> arguments = call.arguments();
        for (int i = 0; i < arguments.size() - 1; i++) {
            if (NeverNull.holdsFor(arguments.get(i))) {
                return i == 0 ? arguments.get(0) : call.withChildren(arguments.subList(0, i + 1));
            }
        }
        return call;
    }

    @Override
    public boolean isNeverNull(Call call) {
        return call.arguments().stream().anyMatch(NeverNull::holdsFor);
    }
}
