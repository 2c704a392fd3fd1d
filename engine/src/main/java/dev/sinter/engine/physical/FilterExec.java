package dev.sinter.engine.physical;

import dev.sinter.engine.plan.PlanText;
import dev.sinter.engine.term.Term;
import java.util.List;

/** Tests conjuncts in their order. */
public record FilterExec(PhysicalPlan input, List<Term> terms) implements PhysicalPlan.Unary, PhysicalPlan.RowWise {
    @Override
    public String describe() {
        return "Filter " + PlanText.list(terms);
    }
}
