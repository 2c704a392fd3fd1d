package dev.sinter.engine.optimize.rule;

import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.term.Types;
import java.util.HashSet;
import java.util.Optional;

/**
 * Drops the grouping of rows that are distinct already.
 *
 * <pre>
 * Aggregate by [k AS d]            Compute [k AS d]
 *   Filter                           Filter
 *     Aggregate by [k]                 Aggregate by [k]
 * </pre>
 */
public final class RemoveRedundantDistinct implements Rule {
    @Override
    public Optional<LogicalPlan> apply(LogicalPlan operator) {
        return operator instanceof Aggregate aggregate
                        && isDistinct(aggregate)
                        && Plans.isDistinctOn(aggregate.input(), new HashSet<>(Definition.terms(aggregate.keys())))
                ? Optional.of(Compute.of(aggregate.input(), aggregate.keys()))
                : Optional.empty();
    }

    /** Returns whether an aggregate only drops repeated rows. One with floats among its keys also normalizes those. */
    static boolean isDistinct(Aggregate aggregate) {
        return aggregate.aggregates().isEmpty()
                && !aggregate.isGlobal()
                && aggregate.keys().stream()
                        .noneMatch(key -> Types.contains(key.term().type(), Types::isFloating));
    }
}
