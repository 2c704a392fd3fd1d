package dev.sinter;

import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.Node;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.internal.syntax.PlanNode.Grouping;
import dev.sinter.internal.syntax.PlanNode.Select;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An immutable plan whose rows are grouped, and which still needs its columns. Start with {@link Plan#groupBy}. */
public final class GroupedPlan {
    private final PlanNode input;
    private final List<ExpressionNode> keys;
    private final Grouping grouping;
    private final @Nullable Expression having;

    GroupedPlan(PlanNode input, List<ExpressionNode> keys, Grouping grouping, @Nullable Expression having) {
        this.input = input;
        this.keys = keys;
        this.grouping = grouping;
        this.having = having;
    }

    /** {@code HAVING condition}: keeps the groups that pass this and every earlier condition. */
    public GroupedPlan having(Expression condition) {
        return new GroupedPlan(input, keys, grouping, having == null ? condition : having.and(condition));
    }

    /** Gives a row for each group, with the keys and then these aggregates. */
    public Plan agg(Expression... aggregates) {
        return agg(List.of(aggregates));
    }

    /** Gives a row for each group, with the keys and then these aggregates. */
    public Plan agg(List<Expression> aggregates) {
        return withColumns(Operands.concat(keys, Operands.nodes(aggregates)));
    }

    /** Gives a row for each group, with only these columns, which are made of keys and aggregates. */
    public Plan select(Expression... columns) {
        return select(List.of(columns));
    }

    /** Gives a row for each group, with only these columns, which are made of keys and aggregates. */
    public Plan select(List<Expression> columns) {
        return withColumns(Operands.nodes(columns));
    }

    private Plan withColumns(List<ExpressionNode> columns) {
        return new Plan(new Select(
                false,
                Operands.nonEmpty(columns, "A plan needs at least one column."),
                input,
                grouping,
                having == null ? null : having.node(),
                List.of(),
                Node.NOWHERE));
    }
}
