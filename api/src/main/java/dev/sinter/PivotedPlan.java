package dev.sinter;

import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.Node;
import dev.sinter.internal.syntax.PlanNode;
import java.util.List;

/** An immutable plan whose groups are pivoted, and which still needs its aggregates. Start with {@link GroupedPlan#pivot}. */
public final class PivotedPlan {
    private final PlanNode input;
    private final List<ExpressionNode> keys;
    private final ExpressionNode column;
    private final List<ExpressionNode> values;

    PivotedPlan(PlanNode input, List<ExpressionNode> keys, ExpressionNode column, List<ExpressionNode> values) {
        this.input = input;
        this.keys = keys;
        this.column = column;
        this.values = values;
    }

    /** Gives a row for each group, with the keys and then these aggregates for each value. */
    public Plan agg(Expression... aggregates) {
        return agg(List.of(aggregates));
    }

    /** Gives a row for each group, with the keys and then these aggregates for each value. */
    public Plan agg(List<Expression> aggregates) {
        List<ExpressionNode> nodes =
                Operands.nonEmpty(Operands.nodes(aggregates), "pivot needs at least one aggregate.");
        return new Plan(new PlanNode.Pivot(input, keys, nodes, column, values, Node.NOWHERE));
    }
}
