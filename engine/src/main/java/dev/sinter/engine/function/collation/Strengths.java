package dev.sinter.engine.function.collation;

import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.Let;
import dev.sinter.engine.function.Retype;
import dev.sinter.engine.function.nested.GetField;
import dev.sinter.engine.function.nested.GetMapValue;
import dev.sinter.engine.function.nested.MakeArray;
import dev.sinter.engine.function.nested.MakeMap;
import dev.sinter.engine.function.nested.MakeStruct;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.plan.OuterReference;
import dev.sinter.engine.plan.Subquery;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Lambda;
import dev.sinter.engine.term.LambdaVariable;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.format.Need;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Works out the strength of the strings in a term. A call has that of its strongest argument with a string. */
final class Strengths {
    private final Binder binder;
    private final Map<Term, Strength> named = new HashMap<>();

    Strengths(Binder binder) {
        this.binder = binder;
    }

    /** The path leads through {@linkplain Types#parts parts} to the strings that are meant. */
    Strength of(Term term, List<Integer> path) {
        if (term instanceof Literal || !Strength.holdsText(term.type())) {
            return Strength.DEFAULT;
        } else if (term instanceof Lambda lambda) {
            return of(lambda.body(), path);
        } else if (term instanceof LambdaVariable variable) {
            Term value = binder.valueOf(variable);
            return named.getOrDefault(variable, value == null ? Strength.IMPLICIT : of(value, path));
        }
        return term instanceof Call call ? ofCall(call, path) : Strength.IMPLICIT;
    }

    private Strength ofCall(Call call, List<Integer> path) {
        Operation operation = call.operation();
        List<Integer> rest = path.isEmpty() ? path : path.subList(1, path.size());
        if (operation instanceof Strength given) {
            return given;
        } else if (operation instanceof Subquery || operation instanceof OuterReference) {
            return Strength.IMPLICIT;
        } else if (operation instanceof Let) {
            return ofLet(call);
        } else if (operation instanceof Retype) {
            return of(call.argument(0), path);
        } else if (operation instanceof GetField field) {
            return of(call.argument(0), Lists.concat(List.of(field.index()), path));
        } else if (operation instanceof GetMapValue) {
            return of(call.argument(0), Lists.concat(List.of(Need.VALUES), path));
        } else if (operation instanceof MakeStruct && !path.isEmpty()) {
            return of(call.argument(path.get(0)), rest);
        } else if (operation instanceof MakeMap
                && !path.isEmpty()
                && call.arguments().size() == 2) {
            return of(call.argument(path.get(0)), Lists.concat(List.of(Need.ELEMENTS), rest));
        }
        List<Integer> inArguments = operation instanceof MakeArray ? rest : List.of();
        return call.arguments().stream()
                .map(argument -> of(argument, inArguments))
                .max(Comparator.naturalOrder())
                .orElse(Strength.DEFAULT);
    }

    private Strength ofLet(Call call) {
        Strength strength = of(call.argument(0), List.of());
        for (int step = 1; step < call.arguments().size(); step++) {
            Term variable = call.lambda(step).parameters().get(0);
            named.put(variable, strength);
            strength = of(call.lambda(step), List.of());
            named.remove(variable);
        }
        return strength;
    }
}
