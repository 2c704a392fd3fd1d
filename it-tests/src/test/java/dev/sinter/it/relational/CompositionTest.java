package dev.sinter.it.relational;

import static dev.sinter.it.relational.Answers.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Sinter;
import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What recorded answers do not show of set operations, common tables and subqueries. */
class CompositionTest {
    @OnBothBackends
    void aUnionOfThousandsKeepsItsOrder(String backend) {
        String sql = IntStream.range(0, 5_000)
                .mapToObj(i -> i % 100 == 7
                        ? "SELECT id, 'n" + i + "' FROM range(" + i + ", " + (i + 1) + ")"
                        : "SELECT " + i + ", 'n" + i + "'")
                .collect(Collectors.joining(" UNION ALL "));
        try (Sinter sinter = Fixtures.sinter(backend)) {
            assertEquals(IntStream.range(0, 5_000).mapToObj(i -> i + ",n" + i).toList(), rows(sinter, sql));
        }
    }

    @OnBothBackends
    void filtersAndPruningReachIntoUnionsAndCommonTables(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            String plan = sinter.sql(
                            "WITH t AS (SELECT * FROM orders) SELECT address.city FROM (TABLE t UNION ALL TABLE t) WHERE id = 101")
                    .explain();
            String scan = "Scan orders struct<id:bigint,address:struct<city:string>> skipping by [(id = 101)]";
            assertEquals(2, plan.lines().filter(line -> line.contains(scan)).count(), plan);

            plan = sinter.sql(
                            "WITH t AS (SELECT * FROM orders LIMIT 5) SELECT a.address.zip FROM t a JOIN t b USING (id)")
                    .explain();
            assertTrue(plan.contains("Scan orders struct<id:bigint,address:struct<zip:int>>"), plan);
            assertFalse(
                    sinter.sql("WITH t AS (TABLE orders) SELECT 1").explain().contains("Scan"));
        }
    }

    @OnBothBackends
    void aLimitLeavesLaterBranchesUnread(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            assertEquals(
                    List.of("0", "1"),
                    rows(sinter, "SELECT id FROM range(2) UNION ALL SELECT 1 DIV id FROM range(1) LIMIT 2"));
            assertEquals(
                    List.of("4"),
                    rows(sinter, "SELECT 4 DIV id FROM (SELECT * FROM range(2) EXCEPT SELECT 0) WHERE 1 DIV id = 1"));
        }
    }

    @OnBothBackends
    void stackedCommonTablesStaySmall(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            assertEquals(List.of("3"), rows(sinter, stack(30, "SELECT id FROM %1$s a JOIN %1$s b USING (id)")));
            assertEquals(List.of("903"), rows(sinter, stack(300, "SELECT id + 1 AS id FROM %s WHERE id >= 0")));
        }
    }

    private static String stack(int height, String query) {
        return IntStream.range(0, height)
                .mapToObj(i -> ", t" + (i + 1) + " AS (" + query.formatted("t" + i) + ")")
                .collect(Collectors.joining(
                        "", "WITH t0 AS (SELECT * FROM range(3))", " SELECT sum(id) FROM t" + height));
    }

    @OnBothBackends
    void aRandomTableIsTheSameForEveryUse(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            String tables = "WITH r AS (SELECT uuid() AS u FROM range(99) WHERE rand() < 0.9), t AS (TABLE r) ";
            assertEquals(List.of(), rows(sinter, tables + "TABLE t EXCEPT TABLE t"));
            assertEquals(List.of(), rows(sinter, tables + "SELECT * FROM r WHERE u NOT IN (TABLE t)"));
        }
    }

    @OnBothBackends
    void aPipeKeepsQualifiedNamesAcrossASort(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            assertEquals(
                    List.of("1,1"),
                    rows(
                            sinter,
                            "FROM range(2) a |> JOIN range(1, 3) b USING (id) |> ORDER BY id |> SELECT a.id, b.id"));
        }
    }
}
