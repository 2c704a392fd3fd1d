package dev.sinter.it;

import static dev.sinter.Functions.aggregate;
import static dev.sinter.Functions.call;
import static dev.sinter.Functions.coalesce;
import static dev.sinter.Functions.col;
import static dev.sinter.Functions.count;
import static dev.sinter.Functions.explode;
import static dev.sinter.Functions.filter;
import static dev.sinter.Functions.lambda;
import static dev.sinter.Functions.lit;
import static dev.sinter.Functions.posexplode;
import static dev.sinter.Functions.size;
import static dev.sinter.Functions.struct;
import static dev.sinter.Functions.sum;
import static dev.sinter.Functions.transform;
import static dev.sinter.Functions.when;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Expression;
import dev.sinter.JoinType;
import dev.sinter.Plan;
import dev.sinter.Query;
import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.Window;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.FutureTask;

/** Fluent plans give the answers of the SQL that they stand for. */
class FluentApiTest {
    private final Plan orders = Plan.table("orders");
    private final Expression id = col("id");

    private static void assertSameAnswer(Sinter sinter, String sql, Plan plan) {
        Query written = sinter.sql(sql);
        Query built = sinter.compile(plan);
        assertEquals(written.schema(), built.schema(), sql);
        List<Row> rows = written.execute().toList();
        assertFalse(rows.isEmpty(), sql);
        assertEquals(rows, built.execute().toList(), sql);
        assertEquals(rows, sinter.sql(plan.toSql()).execute().toList(), plan.toSql());
    }

    private static Object onlyValue(Sinter sinter, Plan plan) {
        List<Row> rows = sinter.compile(plan).execute().toList();
        assertEquals(1, rows.size());
        return rows.get(0).get(0);
    }

    @OnBothBackends
    void pivots(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            assertSameAnswer(
                    sinter,
                    "FROM (SELECT id % 2 AS odd, status, total FROM orders) PIVOT (sum(total) AS s, count(*) FOR status IN ('paid', 'shipped' AS sent, NULL)) ORDER BY odd",
                    orders.groupBy(id.mod(2).as("odd"))
                            .pivot(
                                    col("status"),
                                    Arrays.asList("paid", lit("shipped").as("sent"), null))
                            .agg(sum(col("total")).as("s"), count())
                            .orderBy(col("odd")));
            assertSameAnswer(
                    sinter,
                    "FROM (SELECT id, status, address FROM orders) PIVOT (max(address.city) FOR (id, status) IN ((101, 'paid')))",
                    orders.groupBy()
                            .pivot(struct(id, col("status")), List.of(struct(lit(101), lit("paid"))))
                            .agg(call("max", col("address.city"))));
            assertEquals(
                    "UNSUPPORTED_FEATURE",
                    assertThrows(SinterException.class, () -> orders.rollup(id).pivot(id, List.of(1)))
                            .condition());
        }
    }

    @OnBothBackends
    void unpivots(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            String sql =
                    "FROM (SELECT id, status, address.city FROM orders) UNPIVOT INCLUDE NULLS (v FOR k IN (status, city))";
            Plan narrow = orders.select(id, col("status"), col("address.city"));
            assertSameAnswer(
                    sinter, sql, orders.unpivot(List.of(id), List.of(col("status"), col("address.city")), "k", "v"));
            assertSameAnswer(sinter, sql, narrow.unpivot(List.of(id), "k", "v"));
            assertEquals(
                    "UNPIVOT_REQUIRES_VALUE_COLUMNS",
                    assertThrows(
                                    SinterException.class,
                                    () -> sinter.compile(Plan.range(1).unpivot(List.of(id), "k", "v")))
                            .condition());
        }
    }

    @OnBothBackends
    void joinsLaterally(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            assertSameAnswer(
                    sinter,
                    "SELECT id, i.sku FROM orders LEFT JOIN LATERAL inline(items) i ON qty > 1",
                    orders.lateralJoin(
                                    Plan.tableFunction("inline", col("items")).as("i"),
                                    col("qty").gt(1),
                                    JoinType.LEFT)
                            .select(id, col("i.sku")));
            assertEquals(
                    "INVALID_LATERAL_JOIN_TYPE",
                    assertThrows(SinterException.class, () -> orders.lateralJoin(orders, lit(true), JoinType.FULL))
                            .condition());
        }
    }

    @OnBothBackends
    void aRandomKeyIsTheColumnOfItsGroup(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            Expression first = call("rand").lt(0.5).as("a");
            Expression second = call("rand").lt(0.5).as("b");
            Plan groups = Plan.range(400).groupBy(first, second).agg(count());
            assertEquals(
                    4L,
                    onlyValue(
                            sinter,
                            groups.select(count(struct(col("a"), col("b"))).distinct())));
        }
    }

    @OnBothBackends
    void selectsFromNestedColumns(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            assertSameAnswer(
                    sinter,
                    "SELECT id * 2 AS twice, address.city, attributes['gift'] AS gift, items.sku, address.geo.*,"
                            + " CASE WHEN size(items) > 1 THEN 'many' END AS amount"
                            + " FROM orders WHERE status IN ('paid', 'shipped') OR id BETWEEN 103 AND 105",
                    orders.where(col("status").isin("paid", "shipped").or(id.between(103, 105)))
                            .select(
                                    id.multiply(2).as("twice"),
                                    col("address").getField("city"),
                                    col("attributes").getItem("gift").as("gift"),
                                    col("items").getField("sku"),
                                    col("address.geo.*"),
                                    when(size(col("items")).gt(1), "many").end().as("amount")));
            assertSameAnswer(
                    sinter,
                    "SELECT id, i, item.sku FROM orders LATERAL VIEW OUTER posexplode(items) v AS i, item",
                    orders.lateralViewOuter(posexplode(col("items")), "v", "i", "item")
                            .select(id, col("i"), col("item.sku")));
        }
    }

    @OnBothBackends
    void stepsApplyInAnyOrder(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            assertSameAnswer(
                    sinter,
                    "SELECT n + 1 AS n FROM (SELECT * FROM (SELECT id * 2 AS n FROM range(9)) WHERE n > 2 LIMIT 3)"
                            + " WHERE n <> 6",
                    Plan.range(9)
                            .select(id.multiply(2).as("n"))
                            .where(col("n").gt(2))
                            .limit(3)
                            .where(col("n").notEqual(6))
                            .select(col("n").plus(1).as("n")));
        }
    }

    @OnBothBackends
    void aggregates(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            assertSameAnswer(
                    sinter, "SELECT count(*) AS n FROM orders", orders.groupBy().agg(count().as("n")));
            assertSameAnswer(
                    sinter,
                    "SELECT id % 3 AS k, sum(id) AS total FROM range(10) GROUP BY id % 3 HAVING count(*) > 3",
                    Plan.range(10)
                            .groupBy(id.mod(3).as("k"))
                            .having(count().gt(3))
                            .agg(sum(id).as("total")));
        }
    }

    @OnBothBackends
    void lambdasNestAndCapture(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            Expression parts = transform(
                    col("items"),
                    lambda(
                            "i",
                            i -> filter(
                                    i.getField("parts"),
                                    lambda("p", p -> p.getField("n").geq(i.getField("qty"))))));
            assertSameAnswer(
                    sinter,
                    "SELECT transform(items, i -> filter(i.parts, p -> p.n >= i.qty)) AS a,"
                            + " aggregate(items.qty, 0, (s, q) -> s + q) AS b FROM orders",
                    orders.select(
                            parts.as("a"),
                            aggregate(col("items.qty"), 0, lambda("s", "q", Expression::plus))
                                    .as("b")));
        }
    }

    @OnBothBackends
    void groupsAndSorts(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            assertSameAnswer(
                    sinter,
                    "SELECT item.sku, sum(item.qty) AS units FROM (SELECT id, explode(items) AS item FROM orders"
                            + " WHERE status IN ('paid', 'shipped')) GROUP BY item.sku ORDER BY units DESC, sku LIMIT 10",
                    orders.where(col("status").isin("paid", "shipped"))
                            .select(id, explode(col("items")).as("item"))
                            .groupBy(col("item.sku"))
                            .agg(sum(col("item.qty")).as("units"))
                            .orderBy(col("units").desc(), col("sku"))
                            .limit(10));
            Expression status = col("status");
            Expression customer = col("customer_id");
            assertSameAnswer(
                    sinter,
                    "SELECT status, customer_id, 2 * grouping(status) + grouping(customer_id) + 0L AS g FROM orders"
                            + " GROUP BY GROUPING SETS (customer_id, status) ORDER BY g, status, customer_id",
                    orders.groupingSets(List.of(List.of(customer), List.of(status)), status, customer)
                            .agg(call("grouping_id").as("g"))
                            .orderBy(col("g"), status, customer));
        }
    }

    @OnBothBackends
    void framesWindows(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            Window recent = Window.all().orderBy(col("placed")).rangeBetween(Duration.ofDays(-30), Window.CURRENT_ROW);
            Window near = Window.partitionBy(col("status")).orderBy(id).rowsBetween(-1, 1);
            assertSameAnswer(
                    sinter,
                    "SELECT id, count(*) OVER (ORDER BY placed RANGE INTERVAL 30 DAYS PRECEDING) AS a, sum(id) OVER"
                            + " (PARTITION BY status ORDER BY id ROWS BETWEEN 1 PRECEDING AND 1 FOLLOWING) AS b"
                            + " FROM orders ORDER BY id",
                    orders.select(
                                    id,
                                    count().over(recent).as("a"),
                                    sum(id).over(near).as("b"))
                            .orderBy(id));
        }
    }

    @OnBothBackends
    void literalsComeBackAsTheyWentIn(String backend) {
        List<Object> values = Arrays.asList(
                null,
                true,
                (byte) -1,
                (short) 2,
                3,
                Long.MIN_VALUE,
                -0f,
                Double.NaN,
                "it's \\ é",
                new BigDecimal("-1.50"),
                new BigDecimal("1234567890123456789012345678.9012345678"),
                LocalDate.of(1500, 2, 28),
                Instant.parse("1969-12-31T23:59:59.999999Z"),
                LocalDateTime.of(2024, 3, 31, 2, 30),
                Period.of(-1, -2, 0),
                Duration.ofMillis(-1500));
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            Row row = sinter.compile(Plan.values(List.of(values)))
                    .execute()
                    .toList()
                    .get(0);
            for (int i = 0; i < values.size(); i++) {
                assertEquals(values.get(i), row.get(i));
            }
        }
    }

    @OnBothBackends
    void equalPlansShareCompiledCode(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            assertEquals(1L, onlyValue(sinter, Plan.range(1).select(id.plus(1))));
            assertEquals(2L, onlyValue(sinter, Plan.range(1).select(id.plus(2))));
            assertEquals(1L, onlyValue(sinter, Plan.range(1).select(id.plus(1))));
            assertEquals(1, sinter.cacheStatistics().hits());
        }
    }

    @OnBothBackends
    void errorsAreThoseOfSql(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            SinterException error =
                    assertThrows(SinterException.class, () -> sinter.compile(orders.select(col("idd"))));
            assertEquals("UNRESOLVED_COLUMN", error.condition());
            assertTrue(error.position().isEmpty());
            Plan file = Plan.orc(Fixtures.TABLES.resolve("orders.orc"));
            assertThrows(SinterException.class, () -> sinter.compile(file));
        }
    }

    @OnBothBackends
    void joinsAndCombines(String backend) {
        Plan customers = Plan.table("customers");
        try (Sinter sinter = Fixtures.sinter(backend)) {
            assertSameAnswer(
                    sinter,
                    "SELECT c.name, o.id FROM customers c LEFT JOIN orders o ON o.customer_id = c.id ORDER BY name, id",
                    customers
                            .as("c")
                            .join(orders.as("o"), col("o.customer_id").equalTo(col("c.id")), JoinType.LEFT)
                            .select(col("c.name"), col("o.id"))
                            .orderBy(col("name"), id));
            Plan buyers = orders.select(col("customer_id"));
            assertSameAnswer(
                    sinter,
                    "SELECT id FROM customers WHERE id IN (SELECT customer_id FROM orders) UNION SELECT -1 ORDER BY id",
                    customers
                            .where(id.isin(Plan.table("buyers")))
                            .select(id)
                            .unionDistinct(Plan.values(List.of(List.of(-1))))
                            .orderBy(id)
                            .with("buyers", buyers));
        }
    }

    @OnBothBackends
    void deepPlansCompileFromASmallStack(String backend) throws Exception {
        Expression nested = id;
        for (int i = 0; i < 2_500; i++) {
            nested = coalesce(null, nested.plus(1));
        }
        Plan deep = Plan.range(1).select(nested.as("n"));
        for (int i = 0; i < 2_500; i++) {
            nested = nested.negate();
        }
        Plan tooDeep = Plan.range(1).select(nested);
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            FutureTask<Object> task = new FutureTask<>(() -> onlyValue(sinter, deep));
            new Thread(null, task, "small stack", 256 * 1024).start();
            assertEquals(2_500L, task.get());
            assertEquals(
                    "NESTING_TOO_DEEP",
                    assertThrows(SinterException.class, () -> sinter.compile(tooDeep))
                            .condition());
        }
    }
}
