package dev.sinter.engine.optimize.rule;

import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.plan.Window;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/**
 * Tests a condition on the partition's keys before a window, as it keeps or drops whole partitions.
 *
 * <pre>
 * Filter [k > 1, a > 2]                 Filter [a > 2]
 *   Window [rank() AS r] by [k]           Window [rank() AS r] by [k]
 *                                           Filter [k > 1]
 * </pre>
 */
public final class PushFilterThroughWindow implements Rule {
    @Override
    public Optional<LogicalPlan> apply(LogicalPlan operator) {
        if (!(operator instanceof Filter filter
                && filter.input() instanceof Window window
                && Plans.isDeterministic(window))) {
            return Optional.empty();
        }
        Set<Term> keys = new HashSet<>(window.partition());
        return Pushdown.ofUnchanged(filter.conjuncts(), true, conjunct -> Terms.isFunctionOf(conjunct, keys))
                .around(window);
    }
}
