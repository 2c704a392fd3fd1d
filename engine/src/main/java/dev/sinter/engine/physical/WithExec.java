package dev.sinter.engine.physical;

import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.plan.PlanText;
import dev.sinter.engine.plan.Subplan;
import java.util.List;

/** Computes subplans, from the last to the first, and then gives the rows of the body. */
public record WithExec(PhysicalPlan.WholeRows body, List<Subplan> subplans, List<PhysicalPlan.WholeRows> plans)
        implements PhysicalPlan.WholeRows {
    @Override
    public List<PhysicalPlan> inputs() {
        return Lists.concat(List.of(body), plans);
    }

    @Override
    public boolean passes(int index) {
        return index == 0;
    }

    @Override
    public String describe() {
        return "With " + PlanText.list(subplans.stream().map(Subplan::name).toList());
    }
}
