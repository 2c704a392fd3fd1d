package dev.sinter.engine.optimize.rule;

import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.plan.Sort;
import java.util.Optional;

/**
 * Drops rows before they are sorted.
 *
 * <pre>
 * Filter [a > 1]         Sort [b]
 *   Sort [b]               Filter [a > 1]
 * </pre>
 */
public final class PushFilterThroughSort implements Rule {
    @Override
    public Optional<LogicalPlan> apply(LogicalPlan operator) {
        if (operator instanceof Filter filter
                && filter.input() instanceof Sort sort
                && !sort.isTopN()
                && Plans.isDeterministic(sort)) {
            return Pushdown.ofUnchanged(filter.conjuncts(), true, conjunct -> true)
                    .around(sort);
        }
        return Optional.empty();
    }
}
