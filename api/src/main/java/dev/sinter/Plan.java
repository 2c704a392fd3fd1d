package dev.sinter;

import static dev.sinter.ErrorCondition.INCOMPATIBLE_JOIN_TYPES;
import static dev.sinter.ErrorCondition.INVALID_LATERAL_JOIN_TYPE;
import static dev.sinter.ErrorCondition.UNPIVOT_REQUIRES_VALUE_COLUMNS;
import static dev.sinter.internal.syntax.Node.NOWHERE;

import dev.sinter.internal.Services;
import dev.sinter.internal.SqlParser;
import dev.sinter.internal.sql.SqlPrinter;
import dev.sinter.internal.syntax.Constants;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.internal.syntax.PlanNode.Aliased;
import dev.sinter.internal.syntax.PlanNode.CommonTable;
import dev.sinter.internal.syntax.PlanNode.Filter;
import dev.sinter.internal.syntax.PlanNode.Grouping;
import dev.sinter.internal.syntax.PlanNode.GroupingElement;
import dev.sinter.internal.syntax.PlanNode.GroupingKind;
import dev.sinter.internal.syntax.PlanNode.Join;
import dev.sinter.internal.syntax.PlanNode.JoinKind;
import dev.sinter.internal.syntax.PlanNode.LateralView;
import dev.sinter.internal.syntax.PlanNode.Limit;
import dev.sinter.internal.syntax.PlanNode.OneRow;
import dev.sinter.internal.syntax.PlanNode.Select;
import dev.sinter.internal.syntax.PlanNode.SetOperation;
import dev.sinter.internal.syntax.PlanNode.SetOperator;
import dev.sinter.internal.syntax.PlanNode.Sort;
import dev.sinter.internal.syntax.PlanNode.TableFunction;
import dev.sinter.internal.syntax.PlanNode.Values;
import dev.sinter.internal.syntax.PlanNode.With;
import dev.sinter.internal.syntax.TreeText;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A query, built as Spark's {@code DataFrame} is, from the expressions of {@link Functions}.
 *
 * <pre>{@code
 * Plan plan = Plan.table("orders")
 *         .select(col("id"), explode(col("items")).as("item"))
 *         .groupBy(col("item.sku"))
 *         .agg(sum(col("item.quantity")).as("units"))
 *         .orderBy(col("units").desc())
 *         .limit(10);
 * Query query = sinter.compile(plan);
 * }</pre>
 *
 * <p>A plan belongs to no {@link Sinter}: its names and types are checked when one compiles it. Plans are immutable, and
 * equal when they were built alike.
 */
public final class Plan {
    private final PlanNode node;

    Plan(PlanNode node) {
        this.node = node;
    }

    PlanNode node() {
        return node;
    }

    /** Reads a query, as {@link Expression#parse} reads an expression. */
    public static Plan parse(String sql) {
        return new Plan(Services.create(SqlParser.class).parseQuery(sql));
    }

    /**
     * Returns a query with the same result. SQL hides the names of several tables behind a step such as {@code select}
     * or {@code limit}, so name that step with {@link #as} if a later one qualifies its columns.
     */
    public String toSql() {
        return SqlPrinter.print(node);
    }

    /** Reads a registered table, or one that {@link #with} defines. The name is taken whole, dots and all. */
    public static Plan table(String name) {
        return new Plan(new PlanNode.Table(List.of(name), NOWHERE));
    }

    /** Reads an ORC file or folder that is not registered. It needs {@link Sinter.Builder#allowPaths}. */
    public static Plan orc(Path path) {
        return new Plan(new PlanNode.Table(List.of("orc", path.toString()), NOWHERE));
    }

    /** Gives a bigint column {@code id}, from 0 up to but not including {@code end}. */
    public static Plan range(long end) {
        return new Plan(new TableFunction("range", List.of(Operands.integer(end)), NOWHERE));
    }

    /** Gives a bigint column {@code id}, from {@code start} in steps, up to but not including {@code end}. */
    public static Plan range(long start, long end, long step) {
        List<ExpressionNode> arguments =
                List.of(Operands.integer(start), Operands.integer(end), Operands.integer(step));
        return new Plan(new TableFunction("range", arguments, NOWHERE));
    }

    /** {@code FROM function(arguments)}, such as {@code explode}. An argument is an expression or a constant. */
    public static Plan tableFunction(String function, @Nullable Object... arguments) {
        return new Plan(new TableFunction(Operands.functionName(function), Operands.nodes(arguments), NOWHERE));
    }

    /** {@code VALUES}: rows of expressions or constants, in columns {@code col1}, {@code col2} and so on. */
    public static Plan values(List<? extends List<? extends @Nullable Object>> rows) {
        List<List<ExpressionNode>> nodes = Operands.nonEmpty(rows, "VALUES needs at least one row.").stream()
                .map(row -> Operands.nonEmpty(Operands.nodes(row), "A row of VALUES needs at least one value."))
                .toList();
        return new Plan(new Values(nodes, NOWHERE));
    }

    /** Gives one row of no columns, to {@link #select} constants from. */
    public static Plan oneRow() {
        return new Plan(new OneRow(NOWHERE));
    }

    /** {@code SELECT columns}, which may hold stars, generators, aggregates and window functions. */
    public Plan select(Expression... columns) {
        return select(List.of(columns));
    }

    /** {@code SELECT columns}, which may hold stars, generators, aggregates and window functions. */
    public Plan select(List<Expression> columns) {
        return project(false, Operands.nodes(Operands.nonEmpty(columns, "A plan needs at least one column.")));
    }

    /** Drops the rows that repeat. */
    public Plan distinct() {
        return project(true, List.of(new ExpressionNode.Star(List.of(), List.of(), NOWHERE)));
    }

    private Plan project(boolean distinct, List<ExpressionNode> columns) {
        return new Plan(new Select(distinct, columns, node, NOWHERE));
    }

    /** Keeps the rows for which a condition is true. */
    public Plan where(Expression condition) {
        return new Plan(new Filter(node, condition.node, NOWHERE));
    }

    /** {@code this AS name(columns)}. Give a new name for every column, or for none. */
    public Plan as(String name, String... columns) {
        return new Plan(new Aliased(node, name, List.of(columns), NOWHERE));
    }

    /** {@code LATERAL VIEW generator name AS columns}. Give a name for every column that it makes, or for none. */
    public Plan lateralView(Expression generator, String name, String... columns) {
        return generate(generator, false, name, columns);
    }

    /** {@code LATERAL VIEW OUTER}, which keeps a row that generates nothing, with nulls. */
    public Plan lateralViewOuter(Expression generator, String name, String... columns) {
        return generate(generator, true, name, columns);
    }

    private Plan generate(Expression generator, boolean outer, String name, String[] columns) {
        if (generator.node instanceof ExpressionNode.Call call && call.isPlain()) {
            return new Plan(new LateralView(node, call, outer, name, List.of(columns), NOWHERE));
        }
        throw Operands.invalid("A lateral view takes a call of a generator, such as explode, with no alias.");
    }

    /** {@code this JOIN right ON condition}. */
    public Plan join(Plan right, Expression condition) {
        return join(right, condition, JoinType.INNER);
    }

    /** {@code this type JOIN right ON condition}. */
    public Plan join(Plan right, Expression condition, JoinType type) {
        return new Plan(new Join(kind(type), node, right.node, false, false, condition.node, List.of(), NOWHERE));
    }

    /** {@code this type JOIN right USING (columns)}. */
    public Plan join(Plan right, List<String> columns, JoinType type) {
        List<String> using = List.copyOf(Operands.nonEmpty(columns, "USING needs at least one column."));
        return new Plan(new Join(kind(type), node, right.node, false, false, null, using, NOWHERE));
    }

    /** {@code this NATURAL type JOIN right}, which joins on every column name that the two share. */
    public Plan naturalJoin(Plan right, JoinType type) {
        if (type == JoinType.SEMI || type == JoinType.ANTI) {
            throw new SinterException(
                    INCOMPATIBLE_JOIN_TYPES, "A natural join cannot be " + type + ". Give its columns to join.");
        }
        return new Plan(new Join(kind(type), node, right.node, true, false, null, List.of(), NOWHERE));
    }

    /** Pairs every row with every row of {@code right}. */
    public Plan crossJoin(Plan right) {
        return new Plan(new Join(JoinKind.CROSS, node, right.node, false, false, null, List.of(), NOWHERE));
    }

    /** {@code this JOIN LATERAL right}: pairs each row with those of a plan that may use its columns. */
    public Plan lateralJoin(Plan right) {
        return new Plan(new Join(JoinKind.INNER, node, right.node, false, true, null, List.of(), NOWHERE));
    }

    /** {@code this type JOIN LATERAL right ON condition}, where the type is {@code INNER} or {@code LEFT}. */
    public Plan lateralJoin(Plan right, Expression condition, JoinType type) {
        if (type != JoinType.INNER && type != JoinType.LEFT) {
            throw new SinterException(
                    INVALID_LATERAL_JOIN_TYPE, "A lateral join cannot be " + type + ". Use INNER or LEFT.");
        }
        return new Plan(new Join(kind(type), node, right.node, false, true, condition.node, List.of(), NOWHERE));
    }

    private static JoinKind kind(JoinType type) {
        return JoinKind.valueOf(type.name());
    }

    /** {@code GROUP BY keys}. A key may have an alias, which names its column. With no keys there is one group. */
    public GroupedPlan groupBy(Expression... keys) {
        return groupBy(List.of(keys));
    }

    /** {@code GROUP BY keys}. A key may have an alias, which names its column. With no keys there is one group. */
    public GroupedPlan groupBy(List<Expression> keys) {
        List<GroupingElement> elements = singletons(keys).stream()
                .map(key -> new GroupingElement(GroupingKind.KEY, List.of(key)))
                .toList();
        return new GroupedPlan(node, Operands.nodes(keys), new Grouping(false, elements, List.of()), null);
    }

    /** {@code GROUP BY ROLLUP (keys)}. */
    public GroupedPlan rollup(Expression... keys) {
        return grouped(GroupingKind.ROLLUP, singletons(List.of(keys)), List.of(keys), List.of());
    }

    /** {@code GROUP BY CUBE (keys)}. */
    public GroupedPlan cube(Expression... keys) {
        return grouped(GroupingKind.CUBE, singletons(List.of(keys)), List.of(keys), List.of());
    }

    /** {@code GROUP BY keys GROUPING SETS (sets)}, where each set holds some of the keys. */
    public GroupedPlan groupingSets(List<List<Expression>> sets, Expression... keys) {
        List<List<ExpressionNode>> nodes =
                sets.stream().map(Plan::withoutAliases).toList();
        return grouped(GroupingKind.SETS, nodes, List.of(keys), withoutAliases(List.of(keys)));
    }

    private GroupedPlan grouped(
            GroupingKind kind, List<List<ExpressionNode>> sets, List<Expression> keys, List<ExpressionNode> listed) {
        GroupingElement element = new GroupingElement(kind, Operands.nonEmpty(sets, "There is nothing to group by."));
        return new GroupedPlan(node, Operands.nodes(keys), new Grouping(false, List.of(element), listed), null);
    }

    private static List<List<ExpressionNode>> singletons(List<Expression> keys) {
        return withoutAliases(keys).stream().map(List::of).toList();
    }

    private static List<ExpressionNode> withoutAliases(List<Expression> keys) {
        return keys.stream()
                .map(key -> key.node instanceof ExpressionNode.Alias alias ? alias.value() : key.node)
                .toList();
    }

    /**
     * Gives a row for each of the {@code values} of each row: with the {@code ids}, the value's name or alias in {@code
     * nameColumn}, and the value in {@code valueColumn}. Unlike SQL's {@code UNPIVOT}, it keeps the nulls.
     */
    public Plan unpivot(List<Expression> ids, List<Expression> values, String nameColumn, String valueColumn) {
        if (values.isEmpty()) {
            throw new SinterException(UNPIVOT_REQUIRES_VALUE_COLUMNS, "unpivot has no values. List at least one.");
        }
        List<PlanNode.UnpivotSource> sources = values.stream()
                .map(value -> new PlanNode.UnpivotSource(List.of(value.node), null))
                .toList();
        return new Plan(new PlanNode.Unpivot(
                node, Operands.nodes(ids), List.of(valueColumn), nameColumn, sources, true, NOWHERE));
    }

    /** As {@link #unpivot(List, List, String, String)}, where the values are all the columns but the {@code ids}. */
    public Plan unpivot(List<Expression> ids, String nameColumn, String valueColumn) {
        return new Plan(new PlanNode.Unpivot(
                node, Operands.nodes(ids), List.of(valueColumn), nameColumn, List.of(), true, NOWHERE));
    }

    /** {@code ORDER BY keys}. */
    public Plan orderBy(SortOrder... keys) {
        return orderBy(List.of(keys));
    }

    /** {@code ORDER BY keys}. */
    public Plan orderBy(List<? extends SortOrder> keys) {
        return new Plan(new Sort(node, Operands.sortKeys(keys), false, NOWHERE));
    }

    /** Keeps the first rows. */
    public Plan limit(int count) {
        return limit(new Expression(Constants.of(count)));
    }

    /** Keeps the first rows, as many as a constant or a parameter says. */
    public Plan limit(Expression count) {
        return node instanceof Limit skip && skip.limit() == null
                ? new Plan(new Limit(skip.input(), count.node, skip.offset(), NOWHERE))
                : new Plan(new Limit(node, count.node, null, NOWHERE));
    }

    /** Skips the first rows. For SQL's {@code LIMIT n OFFSET m}, write {@code offset(m).limit(n)}. */
    public Plan offset(int count) {
        return offset(new Expression(Constants.of(count)));
    }

    /** Skips the first rows, as many as a constant or a parameter says. */
    public Plan offset(Expression count) {
        return new Plan(new Limit(node, null, count.node, NOWHERE));
    }

    /** {@code UNION ALL}: the rows of both, with columns matched by position. */
    public Plan unionAll(Plan other) {
        return combine(SetOperator.UNION, true, other);
    }

    /** {@code UNION}: the distinct rows of both. */
    public Plan unionDistinct(Plan other) {
        return combine(SetOperator.UNION, false, other);
    }

    /** {@code INTERSECT}: the distinct rows that are in both. */
    public Plan intersect(Plan other) {
        return combine(SetOperator.INTERSECT, false, other);
    }

    /** {@code INTERSECT ALL}: each row as often as it is in both. */
    public Plan intersectAll(Plan other) {
        return combine(SetOperator.INTERSECT, true, other);
    }

    /** {@code EXCEPT}: the distinct rows that are not in the other. */
    public Plan except(Plan other) {
        return combine(SetOperator.EXCEPT, false, other);
    }

    /** {@code EXCEPT ALL}: each row as many more times as it is here than in the other. */
    public Plan exceptAll(Plan other) {
        return combine(SetOperator.EXCEPT, true, other);
    }

    private Plan combine(SetOperator operator, boolean all, Plan other) {
        return new Plan(new SetOperation(operator, all, node, other.node, NOWHERE));
    }

    /** {@code WITH name AS (definition) this}: in this plan, {@code Plan.table(name)} stands for the definition. */
    public Plan with(String name, Plan definition) {
        return new Plan(new With(List.of(new CommonTable(name, List.of(), definition.node, NOWHERE)), node, NOWHERE));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Plan that && toString().equals(that.toString()));
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** Returns a text for people to read, which may change between releases. */
    @Override
    public String toString() {
        return TreeText.of(node);
    }
}
