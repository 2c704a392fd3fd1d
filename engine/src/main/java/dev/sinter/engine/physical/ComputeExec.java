package dev.sinter.engine.physical;

import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.PlanText;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import java.util.List;

/** Computes values that the operators above use. */
public record ComputeExec(PhysicalPlan input, List<Definition> definitions)
        implements PhysicalPlan.Unary, PhysicalPlan.RowWise {
    @Override
    public List<Column> defined() {
        return Definition.columns(definitions);
    }

    @Override
    public List<Term> terms() {
        return Definition.terms(definitions);
    }

    @Override
    public String describe() {
        return "Compute " + PlanText.list(definitions);
    }
}
