package dev.sinter.engine.optimize.rule;

import dev.sinter.engine.plan.Conjuncts;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/**
 * Stops an outer join from making rows with a side of nulls, where a filter is sure to reject them.
 *
 * <pre>
 * Filter [r.x > 1]         Filter [r.x > 1]
 *   Join left                Join inner
 * </pre>
 */
public final class SimplifyOuterJoin implements Rule {
    @Override
    public Optional<LogicalPlan> apply(LogicalPlan operator) {
        if (!(operator instanceof Filter filter
                && filter.input() instanceof Join join
                && join.kind().isOuter())) {
            return Optional.empty();
        }
        boolean keepsLeft = join.kind().keepsLeft() && !rejectsNullsOf(filter, join.right());
        boolean keepsRight = join.kind().keepsRight() && !rejectsNullsOf(filter, join.left());
        Join.Kind kind = keepsLeft
                ? (keepsRight ? Join.Kind.FULL : Join.Kind.LEFT)
                : (keepsRight ? Join.Kind.RIGHT : Join.Kind.INNER);
        return kind == join.kind() ? Optional.empty() : Optional.of(filter.withInput(join.withKind(kind)));
    }

    private static boolean rejectsNullsOf(Filter filter, LogicalPlan side) {
        Set<Column> columns = new HashSet<>(side.columns());
        return filter.conjuncts().stream()
                .takeWhile(Term::isDeterministic)
                .anyMatch(conjunct -> Conjuncts.rejectsNulls(conjunct, columns::contains));
    }
}
