package dev.sinter.engine.plan;

import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.types.DataType;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;

/** The rows of each branch in turn, whose columns match these by position. */
public record Union(List<Project> branches, List<Column> defined) implements LogicalPlan {
    public Union {
        List<DataType> types = Terms.types(defined);
        for (Project branch : branches) {
            if (!Terms.types(branch.defined()).equals(types)) {
                throw new IllegalArgumentException("a union of " + types + " with " + branch.describe());
            }
        }
    }

    @Override
    public List<LogicalPlan> inputs() {
        return Collections.unmodifiableList(branches);
    }

    @Override
    public boolean passes(int input) {
        return false;
    }

    @Override
    public LogicalPlan withInputs(List<LogicalPlan> inputs) {
        return new Union(inputs.stream().map(Project.class::cast).toList(), defined);
    }

    @Override
    public LogicalPlan mapTerms(UnaryOperator<Term> rewrite) {
        return this;
    }

    @Override
    public LogicalPlan mapDefined(UnaryOperator<Column> rename) {
        return new Union(branches, defined.stream().map(rename).toList());
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.visit(this);
    }

    @Override
    public String describe() {
        return "Union " + PlanText.list(defined);
    }
}
