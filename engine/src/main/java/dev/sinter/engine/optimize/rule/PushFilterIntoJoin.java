package dev.sinter.engine.optimize.rule;

import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Terms;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Makes a filter part of an inner join's condition. Above another join, it moves to a side that is never null-extended.
 *
 * <pre>
 * Filter [l.a = r.a]            Join inner on [l.a = r.a]
 *   Join inner on []
 *
 * Filter [l.a > 1]              Join left
 *   Join left                     Filter [l.a > 1]
 * </pre>
 */
public final class PushFilterIntoJoin implements Rule {
    @Override
    public Optional<LogicalPlan> apply(LogicalPlan operator) {
        if (!(operator instanceof Filter filter && filter.input() instanceof Join join)) {
            return Optional.empty();
        }
        Join.Kind kind = join.kind();
        if (kind == Join.Kind.INNER) {
            return Pushdown.ofUnchanged(filter.conjuncts(), true, conjunct -> true)
                    .around(moved -> join.withConjuncts(Lists.concat(join.conjuncts(), moved)));
        }
        if (kind == Join.Kind.FULL) {
            return Optional.empty();
        }
        if (kind == Join.Kind.RIGHT || !kind.givesLeft()) {
            return Pushdown.ofUnchanged(filter.conjuncts(), kind == Join.Kind.RIGHT, join.sides()::onlyRight)
                    .around(moved -> join.withFilteredInputs(List.of(), moved));
        }
        return toLeft(filter, join, kind).around(moved -> join.withFilteredInputs(moved, List.of()));
    }

    /** Divides a filter above a join that never makes up a left row. */
    static Pushdown toLeft(Filter filter, LogicalPlan join, Join.Kind kind) {
        Set<Column> added = new HashSet<>(Lists.concat(join.inputs().get(1).columns(), join.defined()));
        return Pushdown.ofUnchanged(
                filter.conjuncts(), kind.givesEveryLeftRow(), conjunct -> !Terms.anyColumn(conjunct, added::contains));
    }
}
