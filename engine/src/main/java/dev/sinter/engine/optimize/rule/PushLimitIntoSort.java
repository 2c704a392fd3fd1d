package dev.sinter.engine.optimize.rule;

import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Limit;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Sort;
import java.util.Optional;

/**
 * Tells a sort how many of its first rows are wanted, so that it need not keep the rest.
 *
 * <pre>
 * Limit 10 offset 5         Limit 10 offset 5
 *   Compute                   Compute
 *     Sort [a]                  Sort [a] top 15
 * </pre>
 */
public final class PushLimitIntoSort implements Rule {
    @Override
    public Optional<LogicalPlan> apply(LogicalPlan operator) {
        return operator instanceof Limit limit && limit.count() != Limit.ALL
                ? limited(limit.input(), limit.end()).map(limit::withInput)
                : Optional.empty();
    }

    private static Optional<LogicalPlan> limited(LogicalPlan plan, long wanted) {
        if (plan instanceof Compute compute) {
            return limited(compute.input(), wanted).map(compute::withInput);
        }
        if (plan instanceof Limit inner) {
            return limited(inner.input(), new Limit(inner, inner.offset(), Math.min(wanted, inner.count())).end())
                    .map(inner::withInput);
        }
        return plan instanceof Sort sort && wanted < sort.wanted()
                ? Optional.of(new Sort(sort.input(), sort.keys(), wanted))
                : Optional.empty();
    }
}
