package dev.sinter.engine.optimize.rule;

import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Plans;
import java.util.Optional;

/**
 * Drops a grouping whose only effect, that rows do not repeat, a later one has too.
 *
 * <pre>
 * Aggregate by [a]                 Aggregate by [a]
 *   Aggregate by [x AS a, y]         Compute [x AS a, y]
 * </pre>
 */
public final class RemoveDistinctBelowDistinct implements Rule {
    @Override
    public Optional<LogicalPlan> apply(LogicalPlan operator) {
        return operator instanceof Aggregate upper
                        && RemoveRedundantDistinct.isDistinct(upper)
                        && Plans.isDeterministic(upper)
                ? withoutDistinct(upper.input()).map(upper::withInput)
                : Optional.empty();
    }

    private static Optional<LogicalPlan> withoutDistinct(LogicalPlan plan) {
        if (plan instanceof Compute compute && Plans.isDeterministic(compute)) {
            return withoutDistinct(compute.input()).map(compute::withInput);
        }
        return plan instanceof Aggregate lower && RemoveRedundantDistinct.isDistinct(lower)
                ? Optional.of(Compute.of(lower.input(), lower.keys()))
                : Optional.empty();
    }
}
