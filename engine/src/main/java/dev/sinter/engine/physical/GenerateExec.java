package dev.sinter.engine.physical;

import dev.sinter.engine.function.nested.Generator;
import dev.sinter.engine.plan.PlanText;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import java.util.List;

/** Loops over a collection where it lies. */
public record GenerateExec(PhysicalPlan input, Generator generator, Term collection, List<Column> defined)
        implements PhysicalPlan.Unary, PhysicalPlan.RowWise {
    @Override
    public List<Term> terms() {
        return List.of(collection);
    }

    @Override
    public String describe() {
        return PlanText.generate(generator, collection, defined);
    }
}
