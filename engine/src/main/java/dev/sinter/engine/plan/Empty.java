package dev.sinter.engine.plan;

import dev.sinter.engine.term.Column;
import java.util.List;
import java.util.function.UnaryOperator;

/** No rows, in place of a plan that is known to have none. */
public record Empty(List<Column> defined) implements LogicalPlan.Leaf {
    @Override
    public LogicalPlan mapDefined(UnaryOperator<Column> rename) {
        return new Empty(defined.stream().map(rename).toList());
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.visit(this);
    }

    @Override
    public String describe() {
        return "No rows";
    }
}
