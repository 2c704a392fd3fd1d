package dev.sinter.it.relational;

import static dev.sinter.Functions.col;
import static dev.sinter.Functions.exists;
import static dev.sinter.it.Rows.assertRefused;
import static dev.sinter.it.Rows.firstColumn;
import static dev.sinter.it.relational.Answers.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.sinter.Evaluator;
import dev.sinter.OperatorStatistics;
import dev.sinter.Output;
import dev.sinter.Plan;
import dev.sinter.Sinter;
import dev.sinter.Transform;
import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import dev.sinter.types.StructType;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;

/** What recorded cases cannot show: subqueries in transforms, their cost, and the advice where Spark takes none. */
class SubqueryTest {
    private static final StructType ORDER = StructType.parse("least INT, items ARRAY<STRUCT<sku: STRING, qty: INT>>");

    private static Object valueOf(Sinter sinter, String subquery, Object items) {
        return sinter.expression(ORDER, subquery).newEvaluator().value(new Object[] {2, items});
    }

    @OnBothBackends
    void oneOverTheRowsOwnArrayWorksInATransform(String backend) {
        List<Object> items = List.of(List.of("pen", 1), List.of("ink", 5), List.of("pad", 3));
        Map<String, Object> values = Map.of(
                "(SELECT sum(qty) FROM inline(items) WHERE qty > least)",
                8L,
                "(SELECT sku FROM inline(items) ORDER BY qty DESC LIMIT 1)",
                "ink",
                "(SELECT count(*) FROM inline(items) a JOIN inline(items) b ON a.qty < b.qty)",
                3L,
                "EXISTS (SELECT 1 FROM inline(items) WHERE qty = least)",
                false,
                "least + 1 IN (SELECT qty FROM inline(items))",
                true);
        try (Sinter sinter = Fixtures.sinter(backend)) {
            values.forEach((subquery, value) -> assertEquals(value, valueOf(sinter, subquery, items), subquery));
            assertEquals(0L, valueOf(sinter, "(SELECT count(*) FROM inline(items))", null));
            assertNull(valueOf(sinter, "(SELECT sku FROM inline(items))", List.of()));
            assertRefused(
                    "SCALAR_SUBQUERY_TOO_MANY_ROWS",
                    "",
                    () -> valueOf(sinter, "(SELECT sku FROM inline(items))", items));
        }
    }

    @OnBothBackends
    void oneThatNeedsOnlyAnArraysLengthFindsRowsWhoseElementsAreRead(String backend, @TempDir Path folder) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            for (String format : List.of("orc", "parquet")) {
                Path file = folder.resolve("t." + format);
                sinter.sql("SELECT id, sequence(1, id) AS xs, map(id, 0.5D) AS m FROM range(1, 4)")
                        .write(Output.file(file));
                sinter.register("t_" + format, file);
                String sql = "SELECT (SELECT count(*) FROM (SELECT 1 FROM range(9) r WHERE r.id < t.id"
                        + " UNION ALL SELECT 1 FROM explode(xs) UNION ALL SELECT 1 FROM explode(m))), xs, m FROM t_"
                        + format + " t ORDER BY id";
                assertEquals(List.of(3L, 5L, 7L), firstColumn(sinter, sql), format);
            }
        }
    }

    @OnBothBackends
    void anEvaluatorForgetsTheGroupsOfItsLastRow(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            Transform transform = sinter.transform(ORDER, """
                    SELECT concat(sku, total) FROM input,
                    LATERAL (SELECT sku, sum(qty) AS total FROM inline(items) GROUP BY sku ORDER BY sku)""");
            Evaluator evaluator = transform.newEvaluator();
            Object[] row = {0, List.of(List.of("b", 1), List.of("a", 5), List.of("b", 3))};
            assertEquals(List.of("a5", "b4"), firstColumn(evaluator.evaluate(row)));
            assertEquals(List.of("a5", "b4"), firstColumn(evaluator.evaluate(row)));
            assertEquals(List.of("items[].sku", "items[].qty"), transform.inputPaths());
        }
    }

    @OnBothBackends
    void oneThatNeedsOtherRowsIsRefusedInATransform(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            assertRefused(
                    "NOT_ROW_WISE",
                    "",
                    () -> sinter.expression(
                            ORDER, "(SELECT max(other.least) FROM input other WHERE other.least < input.least)"));
        }
    }

    @OnBothBackends
    void theInnerTableIsReadOnceWhateverTheOuterRows(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            for (String subquery : List.of(
                    "(SELECT max(i.id) FROM range(1000) i WHERE i.id < o.id % 5)",
                    "(SELECT i.id FROM range(1000) i WHERE i.id % 9 = o.id ORDER BY 1 LIMIT 1)",
                    "o.id IN (SELECT rank() OVER (ORDER BY i.id) FROM range(1000) i WHERE i.id % 9 = o.id)")) {
                OperatorStatistics profile =
                        sinter.sql("SELECT " + subquery + " FROM range(50) o").profile();
                assertEquals(1000, mostRowsOfASource(profile), profile.toString());
            }
        }
    }

    private static long mostRowsOfASource(OperatorStatistics operator) {
        return operator.inputs().stream()
                .mapToLong(SubqueryTest::mostRowsOfASource)
                .max()
                .orElse(operator.rows());
    }

    @OnBothBackends
    void aCorrelatedOneThatSparkCannotPlanMayBeSelectedFirst(String backend) {
        String below = "(SELECT count(*) FROM range(9) i WHERE i.id < a.id)";
        try (Sinter sinter = Fixtures.sinter(backend)) {
            assertRefused(
                    "UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY",
                    "Select it under a name",
                    () -> rows(sinter, "SELECT id FROM range(3) a ORDER BY -" + below));
            assertEquals(
                    List.of("2,2", "1,1", "0,0"),
                    rows(sinter, "SELECT id, " + below + " AS n FROM range(3) a ORDER BY -n"));
            assertEquals(
                    List.of("1"),
                    rows(sinter, "SELECT explode(array(n)) FROM (SELECT " + below + " AS n FROM range(1, 2) a)"));
        }
    }

    @OnBothBackends
    void theFluentApiCorrelatesByName(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            Plan ordering = Plan.table("customers")
                    .where(exists(Plan.table("orders").where(col("customer_id").equalTo(col("customers.id")))))
                    .select(col("id"));
            assertEquals(
                    Set.copyOf(firstColumn(
                            sinter, "SELECT id FROM customers WHERE id IN (SELECT customer_id FROM orders)")),
                    Set.copyOf(firstColumn(sinter.compile(ordering).execute().toList())));
        }
    }

    @OnBothBackends
    void theFirstRowsOfEachPartitionNeedLittleMemory(String backend) {
        String sql =
                "SELECT id FROM range(2000000) QUALIFY %s() OVER (PARTITION BY id %% 2 ORDER BY id DESC) <= 2 ORDER BY id";
        try (Sinter sinter = Sinter.builder()
                .backend(backend)
                .threads(2)
                .memoryBudget(16 << 20)
                .spillLimit(0)
                .build()) {
            assertEquals(
                    List.of("1999996", "1999997", "1999998", "1999999"), rows(sinter, sql.formatted("row_number")));
            assertRefused("MEMORY_BUDGET_EXCEEDED", "", () -> rows(sinter, sql.formatted("cume_dist")));
        }
    }
}
