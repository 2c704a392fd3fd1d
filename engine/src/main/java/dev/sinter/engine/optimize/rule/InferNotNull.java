package dev.sinter.engine.optimize.rule;

import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Conjuncts;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.JoinSides;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Tells a side of a join that its keys must not be null, where that does more than the join would: it may turn an outer
 * join into an inner one, or spare a row an error, as it does in Spark.
 *
 * <pre>
 * Join inner on [b.k = c.k]         Join inner on [b.k = c.k]
 *   Join left                         Filter [b.k IS NOT NULL]
 *   c                                   Join left
 *                                     c
 * </pre>
 */
public final class InferNotNull implements Rule {
    private final IdentityHashMap<LogicalPlan, Boolean> gains = new IdentityHashMap<>();

    @Override
    public Optional<LogicalPlan> apply(LogicalPlan operator) {
        if (!(operator instanceof Join join)) {
            return Optional.empty();
        }
        boolean toLeft = !join.kind().keepsLeft() && gains(join.left());
        boolean toRight = !join.kind().keepsRight() && gains(join.right());
        if (!toLeft && !toRight) {
            return Optional.empty();
        }
        List<JoinSides.Equality> keys = join.sides().equalities(join.conjuncts());
        List<Term> onLeft = toLeft ? tests(keys, JoinSides.Equality::left, join.left()) : List.of();
        List<Term> onRight = toRight ? tests(keys, JoinSides.Equality::right, join.right()) : List.of();
        return onLeft.isEmpty() && onRight.isEmpty()
                ? Optional.empty()
                : Optional.of(join.withFilteredInputs(onLeft, onRight));
    }

    private boolean gains(LogicalPlan plan) {
        Boolean known = gains.get(plan);
        if (known == null) {
            known = (plan instanceof Join join && join.kind().isOuter())
                    || (!(plan instanceof Filter) && Plans.canFail(plan))
                    || plan.inputs().stream().anyMatch(this::gains);
            gains.put(plan, known);
        }
        return known;
    }

    private static List<Term> tests(
            List<JoinSides.Equality> keys, Function<JoinSides.Equality, Term> side, LogicalPlan rows) {
        return keys.stream()
                .filter(key -> !key.nullSafe())
                .map(side)
                .filter(key -> Terms.isPath(key) && !isComputed(key, rows))
                .map(Conjuncts::notNull)
                .toList();
    }

    /** The test of a computed key would compute it a second time. */
    private static boolean isComputed(Term key, LogicalPlan rows) {
        Set<Column> columns = Terms.columns(key);
        return Plans.anyOperator(
                rows,
                operator -> operator instanceof Compute compute
                        && compute.definitions().stream()
                                .anyMatch(definition ->
                                        columns.contains(definition.column()) && !Terms.isPath(definition.term())));
    }
}
