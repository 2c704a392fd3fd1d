package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.UNRESOLVED_COLUMN;

import dev.sinter.SinterException;
import dev.sinter.engine.function.nested.MakeStruct;
import dev.sinter.engine.runtime.Suggestions;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.internal.syntax.ExpressionNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What names mean at one place in a query. Parameters come first, then columns and aliases, then the columns of the
 * enclosing query, and last the session's variables.
 *
 * @param names the columns of the input
 * @param inAggregates takes the place of {@code lookup} in the arguments of an aggregate
 * @param variables the innermost parameter, if there is one
 */
record NameScope(
        Analyzer analyzer,
        Namespace names,
        Lookup lookup,
        Lookup inAggregates,
        @Nullable Variable variables) {
    /** Finds the column that a dotted name starts with, or returns null. */
    interface Lookup {
        Namespace.@Nullable Match find(Reference name);
    }

    /** A parameter of a lambda, or of the function whose body is being resolved. */
    record Variable(
            String name,
            Term term,
            boolean ofLambda,
            @Nullable Variable outer) {}

    NameScope(Analyzer analyzer, Namespace names) {
        this(analyzer, names, names::find, names::find, null);
    }

    /** Also finds names through {@code other}, where the input has none. */
    NameScope orElse(Lookup other) {
        Lookup later = BareFunctions.before(other);
        return withLookups(either(lookup, later), either(inAggregates, later));
    }

    /** Finds names through {@code other} first, except within an aggregate, whose arguments are the input's. */
    NameScope preferring(Lookup other) {
        return withLookups(either(other, lookup), either(inAggregates, other));
    }

    /** As {@link #preferring}, for a clause above the items, where a bare function hides a column of the input. */
    NameScope above(Lookup items) {
        return withLookups(BareFunctions.before(lookup), BareFunctions.before(inAggregates))
                .preferring(items);
    }

    NameScope withinAggregate() {
        return withLookups(inAggregates, inAggregates);
    }

    private NameScope withLookups(Lookup plain, Lookup ofAggregates) {
        return new NameScope(analyzer, names, plain, ofAggregates, variables);
    }

    private static Lookup either(Lookup first, Lookup second) {
        return name -> {
            Namespace.Match match = first.find(name);
            return match != null ? match : second.find(name);
        };
    }

    NameScope withLambdaParameters(List<String> parameters, List<? extends Term> terms) {
        return with(parameters, terms, true);
    }

    NameScope withFunctionParameters(List<String> parameters, List<? extends Term> terms) {
        return with(parameters, terms, false);
    }

    private NameScope with(List<String> parameters, List<? extends Term> terms, boolean ofLambda) {
        Variable innermost = variables;
        for (int i = 0; i < parameters.size(); i++) {
            innermost = new Variable(parameters.get(i), terms.get(i), ofLambda, innermost);
        }
        return new NameScope(analyzer, names, lookup, inAggregates, innermost);
    }

    boolean isInLambda() {
        return variables != null && variables.ofLambda();
    }

    /** Resolves a name that nothing else has, or throws. */
    Term sessionVariable(ExpressionNode.Name name) {
        for (int parts = Math.min(name.parts().size(), Qualifier.MAX_PARTS); parts > 0; parts--) {
            Term variable = analyzer.catalog().variable(name.parts().subList(0, parts));
            if (variable != null) {
                return fields(variable, name, parts);
            }
        }
        String text = String.join(".", name.parts());
        List<String> known = names.entries().stream()
                .map(entry -> name.parts().size() > 1 && entry.qualifier() != null
                        ? entry.qualifier() + "." + entry.name()
                        : entry.name())
                .toList();
        throw new SinterException(
                UNRESOLVED_COLUMN, "There is no column `" + text + "`." + Suggestions.didYouMean(text, known));
    }

    /** As {@link #findName}, and then among the names of the query that this one is a subquery of. */
    @Nullable
    Term findNameOrOuter(ExpressionNode.Name name) {
        Term own = findName(name);
        return own != null || BareFunctions.has(name.parts())
                ? own
                : analyzer.subqueries().findOuter(name);
    }

    /** Resolves a name, or returns null if nothing has its first part. */
    @Nullable
    Term findName(ExpressionNode.Name name) {
        Reference reference = reference(name.parts());
        for (Variable variable = variables; variable != null; variable = variable.outer()) {
            if (reference.hasAt(0, variable.name()) && (variable.ofLambda() || !BareFunctions.has(name.parts()))) {
                return fields(variable.term(), name, 1);
            }
        }
        Namespace.Match match = lookup.find(reference);
        return match == null ? null : fields(match.entry().column(), name, match.parts());
    }

    Reference reference(List<String> parts) {
        return new Reference(parts, analyzer.binder().settings().caseSensitive());
    }

    /** Returns the input's entry that an expression passes on unchanged, if it does. */
    Namespace.@Nullable Entry plainEntry(ExpressionNode node, Term term) {
        Namespace.Match match = node instanceof ExpressionNode.Name name && term instanceof Column
                ? names.find(reference(name.parts()))
                : null;
        return match == null ? null : match.entry();
    }

    private Term fields(Term base, ExpressionNode.Name name, int from) {
        Term term = base;
        for (String field : name.parts().subList(from, name.parts().size())) {
            term = analyzer.binder().call("[]", name.position(), term, Literal.of(field));
            // A parameter that is named through its function is that one term, and uses none of the others.
            term = Terms.asCall(base, MakeStruct.class) != null && term instanceof Call call
                    ? call.operation().simplify(call)
                    : term;
        }
        return term;
    }
}
