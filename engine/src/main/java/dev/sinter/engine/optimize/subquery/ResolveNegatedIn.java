package dev.sinter.engine.optimize.subquery;

import dev.sinter.engine.function.logic.Comparison;
import dev.sinter.engine.function.logic.Connective;
import dev.sinter.engine.function.logic.Not;
import dev.sinter.engine.lower.ConstantFolder;
import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Sort;
import dev.sinter.engine.plan.Subquery;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * Turns each negated {@code IN} subquery into {@code NOT IN}, and the other way round. Spark makes both false where
 * nulls leave them open, so which of the two is meant decides the answer. It settles that once aliases are inlined and
 * each negation has moved down through {@code AND} and {@code OR}.
 *
 * <pre>
 * Filter [known = false]                       Filter [x NOT IN (...)]
 *   Compute [x IN (...) AS known]                Compute [x IN (...) AS known]
 * </pre>
 */
public final class ResolveNegatedIn {
    private static final int MAX_INLINED_NODES = 1_000;

    private final ConstantFolder folder;

    /** The columns that are conditions with an {@code IN}, and whose terms could be evaluated at the present operator. */
    private Map<Column, Term> aliases = new HashMap<>();

    private final Map<Subquery.Body, Subquery.Body> rewritten = new HashMap<>();

    private ResolveNegatedIn(ConstantFolder folder) {
        this.folder = folder;
    }

    public static LogicalPlan apply(LogicalPlan plan, ConstantFolder folder) {
        return new ResolveNegatedIn(folder).rewrite(plan);
    }

    private LogicalPlan rewrite(LogicalPlan plan) {
        Map<Column, Term> ofSiblings = aliases;
        aliases = new HashMap<>();
        LogicalPlan result = plan.mapInputs(this::rewrite).mapTerms(this::resolve);
        if (result instanceof Compute compute) {
            for (Definition definition : compute.definitions()) {
                Term term = definition.term();
                if (hasIn(term) && term.isDeterministic() && term.size() <= MAX_INLINED_NODES) {
                    aliases.put(definition.column(), term);
                }
            }
        }
        if (plan instanceof Compute
                || plan instanceof Filter
                || plan instanceof Sort
                || plan instanceof Generate
                || (plan instanceof Join join && join.kind() == Join.Kind.INNER)) {
            ofSiblings.putAll(aliases);
        }
        aliases = ofSiblings;
        return result;
    }

    private Term resolve(Term term) {
        Term resolved = term.mapChildren(this::resolve);
        if (!(resolved instanceof Call call)) {
            return resolved;
        }
        if (call.operation() instanceof Subquery subquery) {
            return new Call(
                    new Subquery(subquery.kind(), resolve(subquery.body())),
                    call.type(),
                    call.arguments(),
                    call.position());
        }
        if (call.operation() instanceof Not && hasIn(call.argument(0))) {
            return negate(call.argument(0));
        }
        for (int side = 0; call.operation() == Comparison.EQUAL && side < 2; side++) {
            Term other = call.argument(1 - side);
            Literal flag = hasIn(call.argument(side)) && other.isConstant() ? folder.tryFold(other) : null;
            if (flag != null && !flag.isNull()) {
                return flag.booleanValue() ? call.argument(side) : negate(call.argument(side));
            }
        }
        return call;
    }

    private Subquery.Body resolve(Subquery.Body body) {
        Subquery.Body result = rewritten.get(body);
        if (result == null) {
            result = new Subquery.Body(body.name(), (Project) rewrite(body.plan()));
            rewritten.put(body, result);
        }
        return result;
    }

    private boolean hasIn(Term condition) {
        if (!(condition instanceof Call call)) {
            return aliases.containsKey(condition);
        }
        if (call.operation() instanceof Subquery subquery) {
            return subquery.kind() == Subquery.Kind.IN || subquery.kind() == Subquery.Kind.NOT_IN;
        }
        return call.operation() instanceof Connective
                && call.arguments().stream().anyMatch(this::hasIn);
    }

    private Term negate(Term condition) {
        if (!hasIn(condition)) {
            return Not.of(condition);
        }
        if (!(condition instanceof Call call)) {
            return negate(Objects.requireNonNull(aliases.get(condition)));
        }
        if (call.operation() instanceof Subquery subquery) {
            Subquery.Kind opposite = subquery.kind() == Subquery.Kind.IN ? Subquery.Kind.NOT_IN : Subquery.Kind.IN;
            return new Call(new Subquery(opposite, subquery.body()), call.type(), call.arguments(), call.position());
        }
        return (call.operation() == Connective.AND ? Connective.OR : Connective.AND)
                .of(call.arguments().stream().map(this::negate).toList());
    }
}
