package dev.sinter.engine.optimize.rule;

import dev.sinter.engine.plan.DependentJoin;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Plans;
import java.util.Optional;

/**
 * Drops outer rows before their subquery is worked out.
 *
 * <pre>
 * Filter [l.a > 1]               Dependent join
 *   Dependent join                 Filter [l.a > 1]
 * </pre>
 */
public final class PushFilterThroughDependentJoin implements Rule {
    @Override
    public Optional<LogicalPlan> apply(LogicalPlan operator) {
        if (!(operator instanceof Filter filter && filter.input() instanceof DependentJoin join)) {
            return Optional.empty();
        }
        Join.Kind kind =
                join.kind() == Join.Kind.INNER && Plans.hasExactlyOneRow(join.right()) ? Join.Kind.LEFT : join.kind();
        return PushFilterIntoJoin.toLeft(filter, join, kind)
                .around(moved -> join.withLeft(Filter.of(join.left(), moved)));
    }
}
