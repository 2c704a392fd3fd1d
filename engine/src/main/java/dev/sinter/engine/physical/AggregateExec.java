package dev.sinter.engine.physical;

import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.plan.PlanText;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import java.util.List;

/** Groups rows in a hash table. The operator is what the statement calls it, for messages. */
public record AggregateExec(PhysicalPlan input, List<Definition> keys, List<Definition> aggregates, String operator)
        implements PhysicalPlan.Unary {
    @Override
    public List<Column> defined() {
        return Definition.columns(Lists.concat(keys, aggregates));
    }

    @Override
    public boolean passes(int index) {
        return false;
    }

    @Override
    public List<Term> terms() {
        return Lists.concat(Definition.terms(keys), Definition.arguments(aggregates));
    }

    @Override
    public String describe() {
        return PlanText.aggregate(keys, aggregates);
    }
}
