package dev.sinter.engine.physical;

import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.plan.PlanText;
import dev.sinter.engine.plan.Sort;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import java.util.List;

/** Sorts rows, and gives the first that are wanted. */
public record SortExec(PhysicalPlan input, List<Sort.Key> keys, List<Slot> slots, long wanted)
        implements PhysicalPlan.Unary, PhysicalPlan.WholeRows {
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
        return Lists.concat(Sort.Key.terms(keys), Slot.terms(slots));
    }

    @Override
    public String describe() {
        return PlanText.sort(keys, wanted) + " keeping " + PlanText.list(slots);
    }
}
