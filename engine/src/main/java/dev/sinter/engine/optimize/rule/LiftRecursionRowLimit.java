package dev.sinter.engine.optimize.rule;

import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Limit;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Recursion;
import java.util.Optional;

/**
 * Lets a recursion give as many rows as a limit asks for, as Spark does.
 *
 * <pre>
 * Limit 5000000                                Limit 5000000
 *   Recursion of at most 1000000 rows            Recursion of any number of rows
 * </pre>
 */
public final class LiftRecursionRowLimit implements Rule {
    @Override
    public Optional<LogicalPlan> apply(LogicalPlan operator) {
        return operator instanceof Limit limit ? lifted(limit.input()).map(limit::withInput) : Optional.empty();
    }

    private static Optional<LogicalPlan> lifted(LogicalPlan plan) {
        if (plan instanceof Compute compute) {
            return lifted(compute.input()).map(compute::withInput);
        }
        if (!(plan instanceof Recursion recursion)) {
            return Optional.empty();
        }
        Recursion.Bounds bounds = recursion.bounds();
        return Optional.of(new Recursion(
                recursion.anchor(),
                recursion.step(),
                recursion.previous(),
                recursion.defined(),
                new Recursion.Bounds(bounds.levels(), Limit.ALL, bounds.position())));
    }
}
