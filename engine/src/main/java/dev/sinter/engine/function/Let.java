package dev.sinter.engine.function;

import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Lambda;
import dev.sinter.engine.term.LambdaVariable;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.spi.format.Need;
import java.util.ArrayList;
import java.util.List;

/**
 * Names a value, and then the result of each step for the next: the arguments are a value and lambdas of one parameter.
 * With many steps it keeps a chain of operators flat, however long it is.
 */
public enum Let implements Lowering.Cheap {
    INSTANCE;

    @Override
    public String label() {
        return "let";
    }

    public static Term of(Term value, List<Lambda> steps) {
        List<Term> arguments = new ArrayList<>(List.of(value));
        arguments.addAll(steps);
        return new Call(INSTANCE, steps.get(steps.size() - 1).type(), arguments, Call.NOWHERE);
    }

    /** Returns the body of a call of one step, with the value in the place of its name. */
    public static Term unfold(Call call) {
        return replace(call.lambda(1).body(), call.lambda(1).parameters().get(0), call.argument(0));
    }

    /** A closed term may have been inlined here, and bind a variable of the same level for itself. */
    private static Term replace(Term term, LambdaVariable variable, Term value) {
        return term.equals(variable)
                ? value
                : term.isClosed() ? term : term.mapChildren(child -> replace(child, variable, value));
    }

    @Override
    public Term simplify(Call call) {
        return call.arguments().size() == 2 && Terms.isPath(call.argument(0)) ? unfold(call) : call;
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Value value = scope.stream(call.argument(0));
        for (int step = 1; step < call.arguments().size(); step++) {
            value = scope.apply(call.lambda(step), value);
        }
        return value;
    }

    @Override
    public void need(Call call, Need need, Needs needs) {
        Need ofPrevious = need;
        for (int step = call.arguments().size() - 1; step > 0; step--) {
            ofPrevious = needs.ofParameters(call.lambda(step), ofPrevious).get(0);
        }
        needs.require(call.argument(0), ofPrevious);
    }
}
