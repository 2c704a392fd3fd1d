package dev.sinter;

import static dev.sinter.Functions.array;
import static dev.sinter.Functions.call;
import static dev.sinter.Functions.col;
import static dev.sinter.Functions.count;
import static dev.sinter.Functions.lit;
import static dev.sinter.Functions.parameter;
import static dev.sinter.Functions.when;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sinter.internal.Nodes;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.TreeDepth;
import dev.sinter.internal.text.Nesting;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class FluentValuesTest {
    private static String conditionOf(Executable mistake) {
        return assertThrows(SinterException.class, mistake).condition();
    }

    @Test
    void valuesBuiltAlikeAreEqual() {
        Plan first = Plan.table("t").where(col("a").gt(1)).select(lit(new byte[] {1}));
        Plan second = Plan.table("t").where(col("`a`").gt(lit(1))).select(lit(new byte[] {1}));
        assertEquals(first, second);
        assertEquals(first.hashCode(), second.hashCode());
        assertEquals("table(t).where((a > 1)).select(X'01')", first.toString());
    }

    @Test
    void valuesThatLookAlikeDiffer() {
        List<Expression> all = List.of(
                lit(1),
                lit(1L),
                lit((short) 1),
                lit((byte) 1),
                lit(1f),
                lit(1d),
                lit("1"),
                col("1"),
                col("1L"),
                lit(BigDecimal.ONE),
                lit(new BigDecimal("1.0")),
                lit(0d),
                lit(-0d),
                lit(true),
                col("true"),
                lit(null),
                col("NULL"),
                col("a.b"),
                col("`a.b`"),
                col("a").getField("b"),
                col("A.b"),
                col("*"),
                col("`*`"),
                array("a', 'b"),
                array("a", "b"),
                array("a\\", "b"),
                parameter(0),
                parameter("0"),
                count(col("a")),
                count(col("a")).distinct(),
                count(col("DISTINCT a")),
                count(col("a")).over(Window.all()),
                col("a").cast("struct<`a:int,b`:int>"),
                col("a").cast("struct<a:int,b:int>"),
                col("a").tryCast("int"),
                col("a").cast("int"),
                col("a").minus(1).minus(2),
                col("a").minus(lit(1).minus(2)));
        assertEquals(all.size(), new HashSet<>(all).size());
    }

    @Test
    void literalsAreTypedAndCopied() {
        byte[] bytes = {1};
        Expression literal = lit(bytes);
        bytes[0] = 2;
        assertEquals(lit(new byte[] {1}), literal);
        assertEquals(lit(new BigDecimal("100")), lit(new BigDecimal("1e2")));
        assertEquals(lit(Instant.EPOCH), lit(Instant.ofEpochSecond(0, 999).atOffset(ZoneOffset.ofHours(2))));
        assertEquals(lit(Period.ofMonths(14)), lit(Period.of(1, 2, 0)));
        assertEquals(lit(false), col("a").isin(List.of()));
    }

    @Test
    void valuesThatSqlCannotHoldAreRefused() {
        assertEquals("UNSUPPORTED_FEATURE", conditionOf(() -> lit(new Object())));
        assertEquals("UNSUPPORTED_FEATURE", conditionOf(() -> lit(Period.ofDays(1))));
        assertEquals("DECIMAL_PRECISION_EXCEEDS_MAX_PRECISION", conditionOf(() -> lit(new BigDecimal("1e2000000000"))));
        for (Object value :
                List.of(LocalDate.MAX, Instant.MIN, LocalDateTime.MAX, Duration.ofSeconds(Long.MAX_VALUE))) {
            assertEquals("DATETIME_OVERFLOW", conditionOf(() -> lit(value)));
        }
    }

    @Test
    void namesAreCutAtDotsOutsideBackquotes() {
        assertEquals(
                "`my column`.`a.b`.`c``d`.``", col("my column.`a.b`.`c``d`.``").toString());
        assertEquals("a.b.*", col("a.b.*").toString());
        for (String name : List.of("", "a.", ".a", "a..b", "`a", "`", "a`b", "`a`b", "`a`b`", "```")) {
            assertEquals("INVALID_ATTRIBUTE_NAME_SYNTAX", conditionOf(() -> col(name)), name);
        }
    }

    @Test
    void misuseIsRefusedAtOnce() {
        Plan table = Plan.table("t");
        List<Executable> mistakes = List.of(
                () -> col("a").over(Window.all()),
                () -> count().as("n").distinct(),
                () -> col("a").except("b"),
                () -> table.select(),
                () -> table.orderBy(),
                () -> table.rollup(),
                () -> table.groupBy().agg(),
                () -> table.lateralView(col("a"), "v"),
                () -> table.join(table, List.of(), JoinType.LEFT),
                () -> Plan.values(List.of()),
                () -> parameter(-1));
        mistakes.forEach(mistake -> assertEquals("INVALID_SQL_SYNTAX", conditionOf(mistake)));
    }

    @Test
    void chainsHaveNoLimit() {
        Expression sum = lit(0);
        CaseWhen choice = when(col("a"), 0);
        Plan union = Plan.range(1);
        for (int i = 0; i < 50_000; i++) {
            sum = sum.plus(col("a").multiply(i));
            choice = choice.when(col("a"), i);
            union = union.unionAll(Plan.range(i));
        }
        Plan plan = union.select(sum, choice.end());
        assertEquals(plan, union.select(sum, choice.end()));
        assertEquals(1, TreeDepth.check(Nodes.of(plan)));
    }

    @Test
    void nestingHasOne() {
        Expression value = col("a");
        Plan plan = Plan.table("t");
        for (int i = 0; i < Nesting.LIMIT; i++) {
            value = call("abs", value);
            plan = plan.where(col("a"));
        }
        assertEquals(Nesting.LIMIT, TreeDepth.check(Nodes.of(value)));
        Expression deeperValue = value.negate();
        Plan deeperPlan = plan.where(col("a")).where(col("a"));
        assertNotEquals(value, deeperValue);
        assertEquals("NESTING_TOO_DEEP", conditionOf(() -> TreeDepth.check(Nodes.of(deeperValue))));
        assertEquals("NESTING_TOO_DEEP", conditionOf(() -> TreeDepth.check(Nodes.of(deeperPlan))));
    }

    @Test
    void aTreeMayHaveTenMillionParts() {
        Expression thousand = call("array", Collections.nCopies(999, col("a")).toArray());
        List<Expression> parts = new ArrayList<>(Collections.nCopies(9_999, thousand));
        parts.addAll(Collections.nCopies(999, col("a")));
        Expression largest = call("array", parts.toArray());
        assertEquals(2, TreeDepth.check(Nodes.of(largest)));
        assertEquals("STATEMENT_TOO_LARGE", conditionOf(() -> TreeDepth.check(Nodes.of(largest.negate()))));
    }

    @Test
    void aTreeThatDoublesAtEachStepIsRefused() {
        Expression value = col("a");
        for (int i = 0; i < 100; i++) {
            value = value.plus(value);
        }
        ExpressionNode tree = Nodes.of(value);
        assertEquals("STATEMENT_TOO_LARGE", conditionOf(() -> TreeDepth.check(tree)));
    }
}
