package dev.sinter.engine.plan;

import dev.sinter.engine.term.Term;
import java.util.List;
import java.util.function.UnaryOperator;

/** Keeps the rows for which every conjunct is true. Those after the first that is not are left unevaluated. */
public record Filter(LogicalPlan input, List<Term> conjuncts) implements LogicalPlan.Unary {
    /** Returns the rows that meet some conditions, which is the input itself if there are none. */
    public static LogicalPlan of(LogicalPlan input, List<Term> conditions) {
        List<Term> conjuncts = Conjuncts.of(conditions);
        return conjuncts.isEmpty() ? input : new Filter(input, conjuncts);
    }

    @Override
    public LogicalPlan withInput(LogicalPlan newInput) {
        return new Filter(newInput, conjuncts);
    }

    @Override
    public LogicalPlan mapTerms(UnaryOperator<Term> rewrite) {
        return of(input, conjuncts.stream().map(rewrite).toList());
    }

    @Override
    public List<Term> terms() {
        return conjuncts;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.visit(this);
    }

    @Override
    public String describe() {
        return "Filter " + PlanText.list(conjuncts);
    }
}
