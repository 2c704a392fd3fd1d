package dev.sinter.it.relational;

import static dev.sinter.it.relational.Answers.error;
import static dev.sinter.it.relational.Answers.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Query;
import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;

/** What recorded answers do not show of joins: their plans, their limits, and where they part from Spark. */
class JoinTest {
    @OnBothBackends
    void filtersAndPruningReachBothScans(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            String plan = sinter.sql("SELECT o.items.sku, c.address.geo.lat FROM orders o LEFT JOIN customers c"
                            + " ON o.customer_id = c.id WHERE c.vip AND o.id > 103")
                    .explain();
            assertTrue(plan.contains("Hash join inner"), plan);
            assertTrue(plan.contains("items:array<struct<sku:string>>> skipping by [(id > 103)"), plan);
            assertTrue(plan.contains("address:struct<geo:struct<lat:double>>> skipping by [vip]"), plan);
        }
    }

    @OnBothBackends
    void commasInAnyOrderMakeNoCrossProduct(String backend) {
        String tables = IntStream.range(0, 40).mapToObj(i -> "range(100) t" + i).collect(Collectors.joining(", "));
        String ties = IntStream.range(0, 39)
                .mapToObj(i -> "t" + i + ".id" + (i % 2 == 0 ? " + 1" : " DIV 1 + 1") + " = t39.id")
                .collect(Collectors.joining(" AND "));
        try (Sinter sinter = Fixtures.sinter(backend)) {
            String sql = "SELECT count(*) FROM " + tables + " WHERE " + ties;
            assertFalse(sinter.sql(sql).explain().contains("Loop join"));
            assertEquals(List.of("99"), rows(sinter, sql));

            sql = "SELECT a.id FROM range(9) a, range(9) b WHERE a.id = b.id AND a.id < 1 OR b.id > 7 AND a.id = b.id";
            assertFalse(sinter.sql(sql).explain().contains("Loop join"));
            assertEquals(List.of("0", "8"), rows(sinter, sql));
        }
    }

    @OnBothBackends
    void aConditionFailsOnlyOnRowsThatReachIt(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            String from = "SELECT a.id FROM range(3) a ";
            for (String rest : List.of(
                    "JOIN range(2, 3) b ON a.id = b.id WHERE 4 DIV a.id = 2",
                    "SEMI JOIN range(2, 3) b ON a.id = b.id WHERE 4 DIV a.id = 2",
                    "ANTI JOIN range(2) b ON a.id = b.id WHERE 4 DIV a.id = 2",
                    "JOIN range(2, 3) b ON a.id = b.id AND 4 DIV a.id = b.id",
                    ", range(2, 3) c, range(2, 3) b WHERE a.id = b.id AND 4 DIV a.id = c.id",
                    ", range(2, 3) c, range(2, 3) b WHERE a.id = b.id AND b.id = c.id AND 4 DIV a.id = 2")) {
                assertEquals(List.of("2"), rows(sinter, from + rest), rest);
            }
            String overflowing = "a.id + 9223372036854775807 = b.id + 9223372036854775807";
            assertEquals(List.of("0"), rows(sinter, from + "JOIN range(1) b ON a.id = b.id AND " + overflowing));
            assertEquals(
                    "ARITHMETIC_OVERFLOW",
                    error(sinter, from + "JOIN range(1) b ON " + overflowing).condition());
            assertEquals(List.of(), rows(sinter, from + ", range(0) b WHERE 4 DIV a.id = 2"));
            assertEquals(
                    "DIVIDE_BY_ZERO",
                    error(sinter, from + "JOIN range(3) b ON 4 DIV a.id = b.id").condition());
        }
    }

    @OnBothBackends
    void aLeftLateralJoinKeepsRowsWithoutElements(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            String sql = "SELECT id, t.* FROM range(2) LEFT JOIN LATERAL ";
            assertEquals(List.of("0,null", "1,7"), rows(sinter, sql + "explode(array_repeat(7, int(id))) t"));
            assertEquals(
                    List.of("0,null,null,null", "1,1,b,1"),
                    rows(sinter, sql + "posexplode(map('a', 0, 'b', id)) t ON value > 0"));
        }
    }

    @OnBothBackends
    void manyThreadsBuildOneTable(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).threads(4).build()) {
            for (String key : List.of("%s.id DIV 2", "xxhash64(%s.id DIV 2)", "string(%s.id DIV 2)")) {
                String sql = "SELECT count(*), count(a.id), count(b.id), sum(a.id - b.id) FROM range(400000) a"
                        + " FULL JOIN range(100000, 500000) b ON " + key.formatted("a") + " = " + key.formatted("b");
                assertEquals(List.of("800000,700000,700000,0"), rows(sinter, sql), sql);
            }
        }
    }

    @OnBothBackends
    void keepsRowsOfAnySize(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            assertEquals(
                    List.of("0,0", "1,150000", "2,300000", "3,450000", "4,0"),
                    rows(
                            sinter,
                            "SELECT id, length(text) FROM range(1, 99, 2) FULL JOIN (SELECT id, repeat('x', int(id % 4) * 150000) AS text"
                                    + " FROM range(5)) USING (id) ORDER BY id LIMIT 5"));
        }
    }

    @OnBothBackends
    void theBudgetNamesWhatOutgrewIt(String backend) {
        try (Sinter sinter = Sinter.builder()
                .backend(backend)
                .threads(2)
                .memoryBudget(2 << 20)
                .spillLimit(0)
                .build()) {
            assertOutgrows(sinter, "JOIN", "SELECT count(*) FROM range(900000) JOIN range(900000) USING (id)");
            assertOutgrows(sinter, "The subquery of IN", "SELECT 1 IN (SELECT id FROM range(900000))");
            assertOutgrows(sinter, "INTERSECT", "SELECT * FROM range(900000) INTERSECT SELECT 1");
            assertOutgrows(sinter, "UNION", "SELECT * FROM range(900000) UNION SELECT 1");
            assertOutgrows(
                    sinter,
                    "The common table `t`",
                    "WITH t AS (SELECT rand() FROM range(900000)) SELECT * FROM t UNION ALL SELECT * FROM t");
            for (String kind : List.of("INNER", "LEFT", "SEMI")) {
                assertEquals(
                        List.of("9"),
                        rows(sinter, "SELECT count(*) FROM range(9) " + kind + " JOIN range(900000) USING (id)"));
            }
        }
    }

    @OnBothBackends
    void aFinishedJoinGivesItsMemoryBack(String backend) {
        String join = "SELECT count(*) FROM range(10000) a %s JOIN range(10000) b USING (id)";
        String sql = IntStream.range(0, 12)
                .mapToObj(i -> join.formatted(i % 2 == 0 ? "INNER" : "FULL"))
                .collect(Collectors.joining(" UNION ALL "));
        try (Sinter sinter = Sinter.builder()
                .backend(backend)
                .threads(2)
                .memoryBudget(2 << 20)
                .spillLimit(0)
                .build()) {
            assertEquals(List.of("10000"), rows(sinter, sql).stream().distinct().toList());
        }
    }

    private static void assertOutgrows(Sinter sinter, String operator, String sql) {
        SinterException error = error(sinter, sql);
        assertEquals("MEMORY_BUDGET_EXCEEDED", error.condition());
        assertTrue(error.getMessage().contains(operator), error.getMessage());
    }

    @OnBothBackends
    void aCachedJoinFollowsItsTables(String backend, @TempDir Path folder) {
        try (Sinter sinter = Sinter.builder()
                .backend(backend)
                .threads(2)
                .memoryBudget(2 << 20)
                .spillLimit(0)
                .build()) {
            Path small = folder.resolve("small.orc");
            Path large = folder.resolve("large.orc");
            sinter.sql("SELECT * FROM range(10)").writeOrc(small);
            sinter.sql("SELECT * FROM range(200000)").writeOrc(large);
            for (List<Path> tables : List.of(List.of(small, large), List.of(large, small))) {
                sinter.register("a", tables.get(0));
                sinter.register("b", tables.get(1));
                assertEquals(List.of("45"), rows(sinter, "SELECT sum(id) FROM a JOIN b USING (id)"));
            }
        }
    }

    /** In any order of the joins, the first pair gives a page of rows, and then one batch of probing rows would take many minutes and give none. */
    @OnBothBackends
    void aHugeCrossJoinStopsWithinABatch(String backend) throws InterruptedException {
        try (Sinter sinter = Sinter.builder().backend(backend).threads(2).build()) {
            Query query = sinter.sql("SELECT a.id FROM range(100000) a, range(100000) b, range(100000) c"
                    + " WHERE greatest(a.id, b.id, c.id) = a.id + b.id + c.id AND a.id + b.id + c.id < 2000");
            CountDownLatch started = new CountDownLatch(1);
            FutureTask<Object> task = new FutureTask<>(() -> query.forEachReusedRow(row -> started.countDown()));
            Thread thread = new Thread(task);
            thread.start();
            started.await();
            thread.interrupt();
            ExecutionException failure = assertThrows(ExecutionException.class, () -> task.get(1, TimeUnit.MINUTES));
            assertEquals(
                    "QUERY_CANCELLED",
                    assertInstanceOf(SinterException.class, failure.getCause()).condition());
            assertEquals(
                    3,
                    rows(sinter, "SELECT * FROM range(100000) a, range(100000) b, range(100000) c LIMIT 3")
                            .size());
        }
    }
}
