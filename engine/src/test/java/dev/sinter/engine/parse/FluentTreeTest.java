package dev.sinter.engine.parse;

import static dev.sinter.Functions.aggregate;
import static dev.sinter.Functions.array;
import static dev.sinter.Functions.avg;
import static dev.sinter.Functions.call;
import static dev.sinter.Functions.coalesce;
import static dev.sinter.Functions.col;
import static dev.sinter.Functions.count;
import static dev.sinter.Functions.exists;
import static dev.sinter.Functions.explode;
import static dev.sinter.Functions.filter;
import static dev.sinter.Functions.inline;
import static dev.sinter.Functions.lambda;
import static dev.sinter.Functions.lit;
import static dev.sinter.Functions.map;
import static dev.sinter.Functions.max;
import static dev.sinter.Functions.min;
import static dev.sinter.Functions.not;
import static dev.sinter.Functions.parameter;
import static dev.sinter.Functions.posexplode;
import static dev.sinter.Functions.scalar;
import static dev.sinter.Functions.size;
import static dev.sinter.Functions.struct;
import static dev.sinter.Functions.sum;
import static dev.sinter.Functions.transform;
import static dev.sinter.Functions.when;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.Expression;
import dev.sinter.JoinType;
import dev.sinter.Plan;
import dev.sinter.Window;
import dev.sinter.engine.statement.StatementNode;
import dev.sinter.internal.Nodes;
import dev.sinter.internal.syntax.TreeText;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The fluent API and the parser build the same trees. */
class FluentTreeTest {
    private final Expression a = col("a");
    private final Expression b = col("b");
    private final Plan t = Plan.table("t");
    private final Plan u = Plan.table("u");

    private static void same(String sql, Expression expression) {
        assertEquals(TreeText.of(Parser.parseExpression(sql)), TreeText.of(Nodes.of(expression)));
    }

    private static void same(String sql, Plan plan) {
        assertEquals(
                TreeText.of(((StatementNode.Query) Parser.parseStatement(sql)).plan()), TreeText.of(Nodes.of(plan)));
    }

    @Test
    void operators() {
        same(
                "-a * 2L / 1.50 DIV 2 % 3 + 1D - b",
                a.negate()
                        .multiply(2L)
                        .divide(new BigDecimal("1.50"))
                        .div(2)
                        .mod(3)
                        .plus(1d)
                        .minus(b));
        same(
                "(~a & 1 ^ 2 | 3) || 'x'",
                a.bitwiseNot().bitwiseAnd(1).bitwiseXor(2).bitwiseOr(3).concat("x"));
        same("a = 1 AND a <> 2 OR a <=> NULL", a.equalTo(1).and(a.notEqual(2)).or(a.eqNullSafe(null)));
        same("array(a < 1, a <= 1, a > 1, a >= 1)", array(a.lt(1), a.leq(1), a.gt(1), a.geq(1)));
        same("map(a IS NULL, a IS NOT NULL)", map(a.isNull(), a.isNotNull()));
        same("a NOT BETWEEN 1 AND b OR a IN (1, NULL)", not(a.between(1, b)).or(a.isin(1, null)));
        same(
                "coalesce(a LIKE 'x', a LIKE b ESCAPE '/', a ILIKE b, a RLIKE b)",
                coalesce(a.like("x"), a.like(b, '/'), a.ilike(b), a.rlike(b)));
    }

    @Test
    void otherExpressions() {
        same(
                "TRY_CAST(a[0].b::int AS date) AS c",
                a.getItem(0).getField("b").cast("int").tryCast("date").as("x").as("c"));
        same(
                "CASE WHEN a THEN 1 WHEN b THEN 2 ELSE :x END",
                when(a, 1).when(b, 2).otherwise(parameter("x")));
        same("CASE WHEN a THEN ? END", when(a, parameter(0)).end());
        same("t.* EXCEPT (a, b.c)", col("t.*").except("a").except("b.c"));
        same(
                "size(transform(filter(a, x -> x), y -> b))",
                size(transform(filter(a, lambda("x", x -> x)), lambda("y", y -> b))));
        same("aggregate(a, 0, (s, x) -> s + x)", aggregate(a, 0, lambda("s", "x", Expression::plus)));
        same("(a, b) IN (TABLE t) AND EXISTS (TABLE u)", struct(a, b).isin(t).and(exists(u)));
        same("(TABLE t)", scalar(t));
    }

    @Test
    void aggregatesAndWindows() {
        same(
                "count(DISTINCT a) FILTER (WHERE a AND b)",
                count(a).distinct().filter(a).filter(b));
        same("mode() WITHIN GROUP (ORDER BY a DESC NULLS FIRST)", call("MODE").withinGroup(a.descNullsFirst()));
        same(
                "lag(a) IGNORE NULLS OVER (ORDER BY a NULLS LAST)",
                call("lag", a).ignoreNulls().over(Window.all().orderBy(a.ascNullsLast())));
        same(
                "min(a) OVER (PARTITION BY b ROWS BETWEEN 2 PRECEDING AND UNBOUNDED FOLLOWING)",
                min(a).over(Window.partitionBy(b).rowsBetween(-2, Window.UNBOUNDED_FOLLOWING)));
        same(
                "max(a) OVER (RANGE BETWEEN UNBOUNDED PRECEDING AND 1 FOLLOWING)",
                max(a).over(Window.all().rangeBetween(Window.UNBOUNDED_PRECEDING, 1)));
        same(
                "avg(a) OVER (RANGE BETWEEN CURRENT ROW AND INTERVAL '1 0:0:0' DAY TO SECOND FOLLOWING)",
                avg(a).over(Window.all().rangeBetween(Window.CURRENT_ROW, Duration.ofDays(1))));
    }

    @Test
    void sources() {
        same("SELECT 1", Plan.oneRow().select(lit(1)));
        same("FROM range(3) CROSS JOIN range(1, 9, 2)", Plan.range(3).crossJoin(Plan.range(1, 9, 2)));
        same("FROM orc.`orders`", Plan.orc(Path.of("orders")));
        same("FROM explode(array(1))", Plan.tableFunction("explode", array(1)));
        same(
                "VALUES (1, 'x'), (2, NULL) v(a, b)",
                Plan.values(List.of(List.of(1, "x"), Arrays.asList(2, null))).as("v", "a", "b"));
        same("WITH t AS (TABLE u) TABLE t", t.with("t", u));
    }

    @Test
    void clauses() {
        same(
                "SELECT posexplode(a) AS (i, x) FROM t WHERE b ORDER BY a, b DESC LIMIT 1 OFFSET 2",
                t.where(b)
                        .select(posexplode(a).as("i", "x"))
                        .orderBy(a.asc(), b.desc())
                        .offset(2)
                        .limit(1));
        same("(TABLE t LIMIT 1) OFFSET 2", t.limit(1).offset(2));
        same("SELECT DISTINCT * FROM t", t.distinct());
        same(
                "FROM t LATERAL VIEW explode(a) v AS x LATERAL VIEW OUTER inline(b) w",
                t.lateralView(explode(a), "v", "x").lateralViewOuter(inline(b), "w"));
        same(
                "FROM t JOIN u ON a SEMI JOIN u ON b FULL JOIN u USING (a) NATURAL LEFT JOIN u",
                t.join(u, a)
                        .join(u, b, JoinType.SEMI)
                        .join(u, List.of("a"), JoinType.FULL)
                        .naturalJoin(u, JoinType.LEFT));
        same(
                "FROM t INTERSECT FROM u INTERSECT ALL FROM u UNION FROM u UNION ALL FROM u EXCEPT FROM u EXCEPT ALL FROM u",
                t.intersect(u)
                        .intersectAll(u)
                        .unionDistinct(u)
                        .unionAll(u)
                        .except(u)
                        .exceptAll(u));
    }

    @Test
    void lateralJoins() {
        same(
                "FROM t, LATERAL (SELECT a) v LEFT JOIN LATERAL explode(b) ON a",
                t.lateralJoin(Plan.oneRow().select(a).as("v"))
                        .lateralJoin(Plan.tableFunction("explode", b), a, JoinType.LEFT));
    }

    @Test
    void grouping() {
        same(
                "SELECT a AS k, sum(b) FROM t GROUP BY a HAVING a AND b",
                t.groupBy(a.as("k")).having(a).having(b).agg(sum(b)));
        same("SELECT count(*) FROM t GROUP BY ROLLUP (a, b)", t.rollup(a, b).select(count()));
        same("SELECT a, b FROM t GROUP BY CUBE (a, b)", t.cube(a, b).agg());
        same(
                "SELECT a, b FROM t GROUP BY a, b GROUPING SETS (b, ())",
                t.groupingSets(List.of(List.of(b), List.of()), a, b).agg());
    }
}
