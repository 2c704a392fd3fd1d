package dev.sinter.engine.plan;

import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Gives exactly these columns, in this order. It ends each plan whose columns count by their position: a statement, a
 * subplan, and the branch of a union or a recursion.
 */
public record Project(LogicalPlan input, List<Definition> definitions) implements LogicalPlan.Unary {
    /** Returns the rows of this projection that meet conditions on its columns, under the same columns. */
    public Project filtered(List<Term> conditions) {
        List<Definition> inner = Definition.mapColumns(definitions, Column::copy);
        List<Definition> outer = Definition.zip(defined(), Definition.columns(inner));
        Map<Column, Term> renamed = Definition.byColumn(outer);
        return new Project(Filter.of(Compute.of(input, inner), Terms.substituteAll(conditions, renamed)), outer);
    }

    @Override
    public List<Column> defined() {
        return Definition.columns(definitions);
    }

    @Override
    public boolean passes(int index) {
        return false;
    }

    @Override
    public Project withInput(LogicalPlan newInput) {
        return new Project(newInput, definitions);
    }

    @Override
    public Project mapTerms(UnaryOperator<Term> rewrite) {
        return new Project(input, Definition.mapTerms(definitions, rewrite));
    }

    @Override
    public LogicalPlan mapDefined(UnaryOperator<Column> rename) {
        return new Project(input, Definition.mapColumns(definitions, rename));
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.visit(this);
    }

    @Override
    public String describe() {
        return "Project " + PlanText.list(definitions);
    }
}
