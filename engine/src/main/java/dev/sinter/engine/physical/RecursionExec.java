package dev.sinter.engine.physical;

import dev.sinter.engine.plan.Recursion;
import dev.sinter.engine.plan.Subplan;
import dev.sinter.engine.term.Column;
import java.util.List;

/** Gives a recursion's rows level by level, and keeps only the last two. */
public record RecursionExec(
        PhysicalPlan.WholeRows anchor,
        PhysicalPlan.WholeRows step,
        Subplan.CommonTable previous,
        List<Column> defined,
        Recursion.Bounds bounds)
        implements PhysicalPlan.WholeRows {
    @Override
    public List<PhysicalPlan> inputs() {
        return List.of(anchor, step);
    }

    @Override
    public boolean passes(int index) {
        return false;
    }

    @Override
    public String describe() {
        return "Recursion " + previous.name();
    }
}
