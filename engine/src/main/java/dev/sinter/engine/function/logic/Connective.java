package dev.sinter.engine.function.logic;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.NeverNull;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Local;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.List;

/** {@code AND} or {@code OR} of any number of conditions, evaluated from the left until one decides. */
public enum Connective implements Lowering.Cheap, NeverNull {
    AND(false),
    OR(true);

    private final boolean deciding;

    Connective(boolean deciding) {
        this.deciding = deciding;
    }

    /** Joins conditions into one flat call. */
    public Term of(List<? extends Term> conditions) {
        List<Term> flat = new ArrayList<>();
        conditions.forEach(condition -> flat.addAll(operands(condition)));
        if (flat.size() <= 1) {
            return flat.isEmpty() ? Literal.of(!deciding) : flat.get(0);
        }
        return new Call(this, DataType.BOOLEAN, flat, Call.NOWHERE);
    }

    /** Returns the conditions that this connective joins in a term, or else the term alone. */
    public List<Term> operands(Term condition) {
        return condition instanceof Call call && call.operation() == this ? call.arguments() : List.of(condition);
    }

    @Override
    public String label() {
        return name();
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        Local result = code.variable("result", Exprs.constant(deciding));
        Local sawNull = new Local(boolean.class, "sawNull");
        Local isNull = new Local(boolean.class, "isNull");
        boolean[] canBeNull = {false};
        code.block(decided -> {
            for (Term argument : call.arguments()) {
                Value condition = scope.evaluate(argument);
                code.leaveIf(deciding ? condition.isTrue() : condition.isFalse(), decided);
                if (condition.canBeNull()) {
                    code.assign(sawNull, canBeNull[0] ? Exprs.or(sawNull, condition.isNull()) : condition.isNull());
                    canBeNull[0] = true;
                }
            }
            code.assign(result, Exprs.constant(!deciding));
            if (canBeNull[0]) {
                code.assign(isNull, sawNull);
            }
        });
        return Value.of(code, DataType.BOOLEAN, result).withNull(canBeNull[0] ? isNull : Exprs.FALSE);
    }

    @Override
    public Term simplify(Call call) {
        List<Term> kept = new ArrayList<>();
        for (Term argument : call.arguments()) {
            if (argument.equals(Literal.of(deciding))) {
                return argument;
            }
            if (!argument.equals(Literal.of(!deciding))) {
                kept.add(argument);
            }
        }
        return of(kept);
    }

    @Override
    public boolean isNeverNull(Call call) {
        return call.arguments().stream().allMatch(NeverNull::holdsFor);
    }
}
