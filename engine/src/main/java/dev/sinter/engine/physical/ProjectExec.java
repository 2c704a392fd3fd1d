package dev.sinter.engine.physical;

import dev.sinter.engine.plan.PlanText;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import java.util.List;

/** Writes a row for each of its input. */
public record ProjectExec(PhysicalPlan input, List<Slot> slots) implements PhysicalPlan.Unary, PhysicalPlan.WholeRows {
    @Override
    public List<Column> defined() {
        return Slot.columns(slots);
    }

    @Override
    public boolean passes(int index) {
        return false;
    }

    @Override
    public List<Term> terms() {
        return Slot.terms(slots);
    }

    @Override
    public String describe() {
        return "Project " + PlanText.list(slots);
    }
}
