package dev.sinter.engine.physical;

import dev.sinter.engine.plan.PlanText;
import dev.sinter.engine.term.Column;
import java.util.Collections;
import java.util.List;

/** Gives the rows of each branch in turn. */
public record UnionExec(List<PhysicalPlan.WholeRows> branches, List<Column> defined) implements PhysicalPlan.WholeRows {
    @Override
    public List<PhysicalPlan> inputs() {
        return Collections.unmodifiableList(branches);
    }

    @Override
    public boolean passes(int index) {
        return false;
    }

    @Override
    public String describe() {
        return "Union " + PlanText.list(defined);
    }
}
