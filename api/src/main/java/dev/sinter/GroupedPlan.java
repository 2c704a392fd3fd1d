package dev.sinter;

import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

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

    /**
     * {@code PIVOT (... FOR column IN (values))}: gives each value columns of its own. For several columns, the column and
     * each value are a {@link Functions#struct}.
     *
     * @param values constants, or constant expressions, whose aliases name their columns
     */
    public PivotedPlan pivot(Expression column, List<? extends @Nullable Object> values) {
        if (having != null
                || grouping.elements().stream().anyMatch(element -> element.kind() != PlanNode.GroupingKind.KEY)) {
            throw new SinterException(
                    UNSUPPORTED_FEATURE, "pivot applies only to a plain groupBy. Filter or total its result.");
        }
        return new PivotedPlan(
                input, keys, column.node, Operands.nonEmpty(Operands.nodes(values), "pivot needs at least one value."));
    }

    private Plan withColumns(List<ExpressionNode> columns) {
        return new Plan(new Select(
                false,
                Operands.nonEmpty(columns, "A plan needs at least one column."),
                input,
                grouping,
                having == null ? null : having.node,
                List.of(),
                null,
                Node.NOWHERE));
    }
}
