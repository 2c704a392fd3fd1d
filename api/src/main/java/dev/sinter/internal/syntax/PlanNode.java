package dev.sinter.internal.syntax;

import dev.sinter.internal.syntax.ExpressionNode.SortKey;
import dev.sinter.internal.syntax.ExpressionNode.WindowNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A query or a relation as it was written, before names are resolved. */
public sealed interface PlanNode extends Node {
    /** A registered table, or one that {@code WITH} defines. */
    record Table(List<String> parts, int position) implements PlanNode {}

    /** {@code range(10)}, {@code explode(...)} or the like in {@code FROM}. The name is in lower case. */
    record TableFunction(String name, List<ExpressionNode> arguments, int position) implements PlanNode {}

    /** {@code VALUES}. Its rows may differ in length, in error. */
    record Values(List<List<ExpressionNode>> rows, int position) implements PlanNode {}

    /** One row of no columns: the input of a {@code SELECT} without {@code FROM}. */
    record OneRow(int position) implements PlanNode {}

    /**
     * {@code input AS name(columns)}, which hides the qualifiers inside it. A subquery in {@code FROM} that was given no
     * name has one of these, with a null name.
     *
     * @param columns new names for all the columns, or none
     */
    record Aliased(PlanNode input, @Nullable String name, List<String> columns, int position) implements PlanNode {}

    /**
     * {@code input LATERAL VIEW [OUTER] generator name AS columns}.
     *
     * @param columns names for all the generator's columns, or none
     */
    record LateralView(
            PlanNode input,
            ExpressionNode.Call generator,
            boolean outer,
            @Nullable String name,
            List<String> columns,
            int position)
            implements PlanNode {}

    /**
     * A join, with at most one of {@code natural}, a condition and {@code USING} columns. A comma is an inner join with
     * none.
     *
     * @param lateral whether the right side says {@code LATERAL}, and so may refer to the left side's columns
     */
    record Join(
            JoinKind kind,
            PlanNode left,
            PlanNode right,
            boolean natural,
            boolean lateral,
            @Nullable ExpressionNode condition,
            List<String> using,
            int position)
            implements PlanNode {}

    /** The rows that a {@link Join} keeps. */
    enum JoinKind {
        INNER,
        CROSS,
        LEFT,
        RIGHT,
        FULL,
        SEMI,
        ANTI
    }

    /**
     * {@code input PIVOT (aggregates FOR column IN (values))}. The aggregates and the values may have aliases.
     *
     * @param keys what to group by; in SQL null, for every column that the clause does not use
     * @param column a {@code struct} if there are several
     */
    record Pivot(
            PlanNode input,
            @Nullable List<ExpressionNode> keys,
            List<ExpressionNode> aggregates,
            ExpressionNode column,
            List<ExpressionNode> values,
            int position)
            implements PlanNode {}

    /**
     * {@code input UNPIVOT [INCLUDE NULLS] (valueColumns FOR nameColumn IN (sources))}.
     *
     * @param ids the columns that stay; in SQL null, for all that are in no source
     * @param sources none for each column that is not among the ids
     */
    record Unpivot(
            PlanNode input,
            @Nullable List<ExpressionNode> ids,
            List<String> valueColumns,
            String nameColumn,
            List<UnpivotSource> sources,
            boolean includesNulls,
            int position)
            implements PlanNode {}

    /** {@code (values) [AS name]}: what an {@link Unpivot} makes one row of. */
    record UnpivotSource(
            List<ExpressionNode> values, @Nullable String name) {}

    /** {@code WHERE}. */
    record Filter(PlanNode input, ExpressionNode condition, int position) implements PlanNode {}

    /** {@code SELECT [DISTINCT] items FROM input GROUP BY grouping HAVING having WINDOW windows QUALIFY qualify}. */
    record Select(
            boolean distinct,
            List<ExpressionNode> items,
            PlanNode input,
            @Nullable Grouping grouping,
            @Nullable ExpressionNode having,
            List<NamedWindow> windows,
            @Nullable ExpressionNode qualify,
            int position)
            implements PlanNode {
        /** {@code SELECT [DISTINCT] items FROM input}, and no more. */
        public Select(boolean distinct, List<ExpressionNode> items, PlanNode input, int position) {
            this(distinct, items, input, null, null, List.of(), null, position);
        }

        public Select withItems(List<ExpressionNode> others) {
            return new Select(distinct, others, input, grouping, having, windows, qualify, position);
        }
    }

    /**
     * {@code GROUP BY}. The grouping sets are the cross product of those of the elements; with no elements there is one
     * group.
     *
     * @param all whether it is {@code GROUP BY ALL}, which has no elements
     * @param listedKeys the keys before {@code GROUPING SETS} in {@code GROUP BY a, b GROUPING SETS (...)}, which are
     *     then all the keys, in the order of the bits of {@code grouping_id()}; otherwise none
     */
    record Grouping(boolean all, List<GroupingElement> elements, List<ExpressionNode> listedKeys) {}

    /**
     * An item of {@code GROUP BY}. A key that is an integer literal is an ordinal.
     *
     * @param sets for {@code KEY}, one set of one key; for {@code ROLLUP} and {@code CUBE}, their operands, each of one
     *     key or of several in parentheses; for {@code SETS}, the sets themselves
     */
    record GroupingElement(GroupingKind kind, List<List<ExpressionNode>> sets) {}

    /** The forms of a {@link GroupingElement}. */
    enum GroupingKind {
        KEY,
        ROLLUP,
        CUBE,
        SETS
    }

    /** {@code WINDOW name AS window}. No two in one clause have the same name, and references are already followed. */
    record NamedWindow(String name, WindowNode.Specification window) {}

    /**
     * {@code ORDER BY}. A key that is an integer literal is an ordinal.
     *
     * @param all whether it is {@code ORDER BY ALL}; then the one key is the name {@code all}, and gives the direction
     * @param distribution what {@code DISTRIBUTE BY} lists. There is one partition, so it is only checked, and {@code SORT
     *     BY} is {@code ORDER BY}.
     */
    record Sort(PlanNode input, List<SortKey> keys, boolean all, List<ExpressionNode> distribution, int position)
            implements PlanNode {
        public Sort(PlanNode input, List<SortKey> keys, boolean all, int position) {
            this(input, keys, all, List.of(), position);
        }
    }

    /**
     * {@code input |> OPERATOR items [GROUP BY keys]}, for the pipe operators that no other node stands for.
     *
     * @param items aliases for {@code SET}, and names for {@code DROP}
     */
    record Pipe(
            PipeOperator operator, PlanNode input, List<ExpressionNode> items, List<ExpressionNode> keys, int position)
            implements PlanNode {}

    /** The kinds of {@link Pipe}. */
    enum PipeOperator {
        EXTEND,
        SET,
        DROP,
        AGGREGATE
    }

    /** {@code LIMIT limit OFFSET offset}, of which at least one is given. The offset applies first. */
    record Limit(
            PlanNode input,
            @Nullable ExpressionNode limit,
            @Nullable ExpressionNode offset,
            int position) implements PlanNode {}

    /** A set operation. Chains are left-deep and have no length limit, so walk {@code left} with a loop. */
    record SetOperation(SetOperator operator, boolean all, PlanNode left, PlanNode right, int position)
            implements PlanNode {}

    /** The kinds of {@link SetOperation}. */
    enum SetOperator {
        UNION,
        INTERSECT,
        EXCEPT
    }

    /** {@code WITH tables body}. Each table sees those before it, and no two have the same name. */
    record With(List<CommonTable> tables, PlanNode body, int position) implements PlanNode {}

    /**
     * {@code name(columns) AS (query)}, where the columns may be none.
     *
     * @param recursive whether its {@code WITH} says {@code RECURSIVE}, so that the query may read the table itself
     * @param mostLevels the number after {@code MAX RECURSION LEVEL}
     */
    record CommonTable(
            String name,
            List<String> columns,
            PlanNode query,
            boolean recursive,
            @Nullable Integer mostLevels,
            int position) {
        /** A table that does not read itself. */
        public CommonTable(String name, List<String> columns, PlanNode query, int position) {
            this(name, columns, query, false, null, position);
        }
    }
}
