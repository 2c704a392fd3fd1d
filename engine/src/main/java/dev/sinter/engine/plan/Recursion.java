package dev.sinter.engine.plan;

import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The rows of the anchor, and then those that the step makes of the level before, until a level has none.
 *
 * @param previous the name under which the step reads the level before
 * @param defined the columns of the result, which are also the sources of the step's scans of {@code previous}
 */
public record Recursion(Project anchor, With step, Subplan.CommonTable previous, List<Column> defined, Bounds bounds)
        implements LogicalPlan {
    /**
     * When a recursion fails as one that does not end.
     *
     * @param position where that is reported
     */
    public record Bounds(long levels, long rows, int position) {}

    @Override
    public List<LogicalPlan> inputs() {
        return List.of(anchor, step);
    }

    @Override
    public boolean passes(int input) {
        return false;
    }

    @Override
    public LogicalPlan withInputs(List<LogicalPlan> inputs) {
        return new Recursion((Project) inputs.get(0), (With) inputs.get(1), previous, defined, bounds);
    }

    @Override
    public LogicalPlan mapTerms(UnaryOperator<Term> rewrite) {
        return this;
    }

    @Override
    public LogicalPlan mapDefined(UnaryOperator<Column> rename) {
        return new Recursion(
                anchor, step, previous, defined.stream().map(rename).toList(), bounds);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.visit(this);
    }

    @Override
    public String describe() {
        return "Recursion " + previous.name();
    }
}
