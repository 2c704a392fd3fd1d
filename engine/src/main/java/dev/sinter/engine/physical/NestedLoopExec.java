package dev.sinter.engine.physical;

import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.plan.PlanText;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs a plan over each row's own collections, as inner loops.
 *
 * @param kept the columns of that plan which the operators above use
 */
public record NestedLoopExec(
        Join.Kind kind,
        PhysicalPlan input,
        PhysicalPlan loop,
        List<Slot> kept,
        @Nullable Column mark) implements PhysicalPlan.RowWise {
    @Override
    public List<PhysicalPlan> inputs() {
        return List.of(input, loop);
    }

    @Override
    public boolean isDependent() {
        return true;
    }

    @Override
    public boolean passes(int index) {
        return index == 0;
    }

    @Override
    public List<Column> defined() {
        return Lists.concat(Slot.columns(kept), mark == null ? List.of() : List.of(mark));
    }

    @Override
    public List<Term> terms() {
        return Slot.terms(kept);
    }

    @Override
    public String describe() {
        return "Loop within each row " + kind.label() + PlanText.mark(mark);
    }
}
