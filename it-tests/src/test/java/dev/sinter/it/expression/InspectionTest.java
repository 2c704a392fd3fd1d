package dev.sinter.it.expression;

import static dev.sinter.Functions.col;
import static dev.sinter.Functions.lit;
import static dev.sinter.it.Rows.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Evaluator;
import dev.sinter.Expression;
import dev.sinter.Expression.Kind;
import dev.sinter.Plan;
import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.it.OnBothBackends;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a storage engine does with an expression: parse it, look into it, change it and evaluate it. */
class InspectionTest {
    private static final StructType SCHEMA = StructType.parse("price INT, `${tag}` STRING");

    @ParameterizedTest
    @CsvSource(delimiterString = " ==> ", quoteCharacter = '"', textBlock = """
            a AND b AND (c OR d) ==> OPERATOR ==> [a, b, c OR d]
            a - b - c ==> OPERATOR ==> [a - b, c]
            a NOT IN (1, 2) ==> OPERATOR ==> [a IN (1, 2)]
            a BETWEEN 1 AND 2 ==> OPERATOR ==> [a, 1, 2]
            like(a, 'x') ==> CALL ==> [a, 'x']
            sum(a) FILTER (WHERE b) OVER (PARTITION BY c ORDER BY d ROWS 1 PRECEDING) ==> CALL_WITH_CLAUSES ==> [a, b, c, d, 1]
            a[0].b ==> SUBSCRIPT ==> [a[0], 'b']
            TRY_CAST(a AS INT) ==> TRY_CAST ==> [a]
            TIMESTAMP '2024-01-31 12:00:00' ==> CAST ==> ['2024-01-31 12:00:00']
            DATE 'today' ==> CAST ==> ['today']
            CASE WHEN a THEN b ELSE c END ==> CASE ==> [a, b, c]
            CASE a WHEN b THEN c END ==> SIMPLE_CASE ==> [a, b, c]
            a AS b ==> ALIAS ==> [a]
            x -> x + 1 ==> LAMBDA ==> [x + 1]
            (a, b) IN (TABLE t) ==> IN_SUBQUERY ==> [a, b]
            EXISTS (TABLE t) ==> EXISTS ==> []
            (TABLE t) ==> SCALAR_SUBQUERY ==> []
            t.* ==> STAR ==> []
            :day ==> PARAMETER ==> []
            """)
    void eachKindShowsItsChildren(String sql, Kind kind, String children) {
        Expression expression = Expression.parse(sql);
        assertEquals(kind, expression.kind());
        assertEquals(children, expression.children().toString());
        assertEquals(expression, expression.withChildren(expression.children()));

        List<Expression> others = expression.children().stream()
                .map(child -> child.as("k").isNull())
                .toList();
        assertEquals(others, expression.withChildren(others).children());
    }

    @Test
    void leavesShowTheirParts() {
        Expression comparison = Expression.parse("t.`a.b` >= DATE '2024-01-31'");
        Expression column = comparison.children().get(0);
        Expression day = comparison.children().get(1);
        assertEquals(">=", comparison.name());
        assertEquals(List.of("t", "a.b"), column.names());
        assertEquals("t.`a.b`", column.name());
        assertEquals(LocalDate.of(2024, 1, 31), day.value());
        assertEquals(DataType.DATE, day.type());
        assertEquals(col("t.`a.b`").geq(LocalDate.of(2024, 1, 31)), comparison);
        assertEquals(comparison.hashCode(), Expression.parse(comparison.toSql()).hashCode());
        assertEquals(
                Instant.EPOCH,
                Expression.parse("TIMESTAMP '1970-01-01 01:00:00+01:00'").value());
        assertEquals(Plan.table("t"), Expression.parse("a IN (TABLE t)").query());
        assertEquals("?1", Expression.parse("?").name());

        Expression bytes = lit(new byte[] {1});
        ((byte[]) bytes.value())[0] = 2;
        assertEquals("X'01'", bytes.toSql());
        assertRefused("INVALID_SQL_SYNTAX", "COLUMN has no value", column::value);
        assertRefused("INVALID_SQL_SYNTAX", "2 children", () -> comparison.withChildren(List.of(day)));
    }

    @Test
    void theVariablesOfLambdasAreNoColumns() {
        Expression expression = Expression.parse(
                "exists(items, X -> x.price > o.least AND exists(x.tags, x -> x = tag)) AND x IN (SELECT y FROM t)");
        assertEquals(
                List.of(List.of("items"), List.of("o", "least"), List.of("tag"), List.of("x")),
                List.copyOf(expression.columns()));
        assertEquals(
                "exists(row.items, X -> x.price > row.o.least AND exists(x.tags, x -> x = row.tag)) AND row.x IN (SELECT y FROM t)",
                expression.rewrite(renaming(name -> "row." + name)).toSql());
        assertRefused(
                "AMBIGUOUS_REFERENCE",
                "`x`",
                () -> expression.rewrite(renaming(name -> name.equals("tag") ? "x" : name)));
    }

    private static UnaryOperator<Expression> renaming(UnaryOperator<String> rename) {
        return part -> part.kind() == Kind.COLUMN ? col(rename.apply(part.name())) : part;
    }

    @Test
    void badTextIsRefusedWithItsPlace() {
        assertRefused("PARSE_SYNTAX_ERROR", "(line 2, column 3)", () -> Expression.parse("a +\n  ) b"));
        assertRefused("PARSE_SYNTAX_ERROR", "", () -> Expression.parse("a; DROP TABLE t"));
        assertRefused("NESTING_TOO_DEEP", "", () -> Expression.parse("(".repeat(5_000)));
        assertRefused("UNSUPPORTED_FEATURE", "SELECT", () -> Plan.parse("SHOW TABLES"));
    }

    @OnBothBackends
    void anExpressionGoesWhereItsTextDoes(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            Expression condition =
                    Expression.parse("price > :least").and(col("${tag}").equalTo("${x}"));
            Sinter bound = sinter.withParameters(Map.of("least", 5));
            for (Evaluator evaluator : List.of(
                    bound.predicate(SCHEMA, condition).newEvaluator(),
                    bound.expression(SCHEMA, condition).newEvaluator())) {
                assertTrue(evaluator.test(List.of(6, "${x}")));
                assertFalse(evaluator.test(List.of(5, "${x}")));
            }
            bound.predicate(SCHEMA, Expression.parse(condition.toSql()));
            assertEquals(1, sinter.cacheStatistics().hits());
            assertEquals(
                    List.of("price", "`${tag}`"),
                    bound.predicate(SCHEMA, condition).inputPaths());

            Expression share = Expression.parse("60 DIV price AS share");
            Plan plan = Plan.table("input").select(share);
            assertEquals(StructType.parse("share BIGINT"), sinter.validate(SCHEMA, plan));
            assertEquals(StructType.parse("id BIGINT"), sinter.validate(Plan.parse("FROM range(1)")));
            Evaluator evaluator = sinter.expression(SCHEMA, share).newEvaluator();
            assertEquals(20L, evaluator.value(Map.of("price", 3)));
            assertTrue(sinter.transform(SCHEMA, Plan.table("input").select(lit(false)))
                    .newEvaluator()
                    .test(Map.of()));
            assertFalse(sinter.expression(SCHEMA, lit(false)).newEvaluator().test(Map.of()));

            // The parts of a tree may come from many texts, so an error has no place in any.
            for (SinterException error : List.of(
                    assertRefused("DIVIDE_BY_ZERO", "", () -> evaluator.value(Map.of("price", 0))),
                    assertRefused(
                            "UNRESOLVED_COLUMN",
                            "cost",
                            () -> sinter.predicate(SCHEMA, Expression.parse("cost > 1"))))) {
                assertTrue(error.position().isEmpty() && !error.getMessage().contains("line 1"), error.getMessage());
            }
        }
    }
}
