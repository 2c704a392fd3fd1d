package dev.sinter.engine.physical;

import dev.sinter.engine.plan.PlanText;

/** Gives some of the first rows of its input, and stops that. */
public record LimitExec(PhysicalPlan.WholeRows input, long offset, long count)
        implements PhysicalPlan.Unary, PhysicalPlan.WholeRows {
    @Override
    public String describe() {
        return PlanText.limit(offset, count);
    }
}
