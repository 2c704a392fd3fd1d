package dev.sinter.engine.plan;

import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import java.util.List;
import java.util.function.UnaryOperator;

/** Adds columns to each row of its input. */
public record Compute(LogicalPlan input, List<Definition> definitions) implements LogicalPlan.Unary {
    /** Returns the input itself if there is nothing to add. */
    public static LogicalPlan of(LogicalPlan input, List<Definition> definitions) {
        return definitions.isEmpty() ? input : new Compute(input, definitions);
    }

    @Override
    public List<Column> defined() {
        return Definition.columns(definitions);
    }

    @Override
    public LogicalPlan withInput(LogicalPlan newInput) {
        return new Compute(newInput, definitions);
    }

    @Override
    public LogicalPlan mapTerms(UnaryOperator<Term> rewrite) {
        return new Compute(input, Definition.mapTerms(definitions, rewrite));
    }

    @Override
    public LogicalPlan mapDefined(UnaryOperator<Column> rename) {
        return new Compute(input, Definition.mapColumns(definitions, rename));
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.visit(this);
    }

    @Override
    public String describe() {
        return "Compute " + PlanText.list(definitions);
    }
}
