package dev.sinter.engine.plan;

import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Joins each left row with the rows that the right input has for it: the right input may use the left columns. This is
 * what a correlated or lateral subquery means. Decorrelation leaves only those that loop over the row's own arrays.
 *
 * @param kind one that keeps no right row without a partner
 */
public record DependentJoin(
        Join.Kind kind,
        LogicalPlan left,
        LogicalPlan right,
        @Nullable Column mark) implements LogicalPlan {
    @Override
    public List<LogicalPlan> inputs() {
        return List.of(left, right);
    }

    @Override
    public boolean isDependent() {
        return true;
    }

    @Override
    public List<Column> defined() {
        return mark == null ? List.of() : List.of(mark);
    }

    @Override
    public boolean passes(int input) {
        return input == 0 || kind.givesRight();
    }

    public DependentJoin withLeft(LogicalPlan newLeft) {
        return new DependentJoin(kind, newLeft, right, mark);
    }

    @Override
    public LogicalPlan withInputs(List<LogicalPlan> inputs) {
        return new DependentJoin(kind, inputs.get(0), inputs.get(1), mark);
    }

    @Override
    public LogicalPlan mapTerms(UnaryOperator<Term> rewrite) {
        return this;
    }

    @Override
    public LogicalPlan mapDefined(UnaryOperator<Column> rename) {
        return mark == null ? this : new DependentJoin(kind, left, right, rename.apply(mark));
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.visit(this);
    }

    @Override
    public String describe() {
        return "Dependent join " + kind.label() + PlanText.mark(mark);
    }
}
