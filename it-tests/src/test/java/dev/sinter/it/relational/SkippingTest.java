package dev.sinter.it.relational;

import static dev.sinter.it.Rows.assertRefused;
import static dev.sinter.it.relational.Answers.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.OperatorStatistics;
import dev.sinter.Output;
import dev.sinter.Sinter;
import dev.sinter.it.OnBothBackends;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** How few rows a scan gives, as a profile counts them. The answers are compared with those of a plain plan. */
class SkippingTest {
    private static final int ROWS = 100_000;
    private static final int GROUP = 10_000;

    @TempDir
    static Path root;

    /** {@code events} is one file in the order of its columns; {@code daily} has 10 rows in each of 20 folders. */
    @BeforeAll
    static void writeTables() throws IOException {
        try (Sinter sinter = Sinter.builder().backend("janino").build()) {
            sinter.sql("""
                            SELECT int(id) AS id, timestamp_seconds(id * 60) AS at, string(id + 1000000) AS code,
                                struct(id AS n) AS s
                            FROM range(100000)""").write(Output.file(root.resolve("events.orc")));
            sinter.sql("SELECT id, date_add(DATE '2025-03-01', int(id % 20)) AS dt, id % 20 AS n FROM range(200)")
                    .write(Output.folder(root.resolve("daily"))
                            .withFormat("orc")
                            .withPartitionColumns("dt", "n"));
            Path last = Files.createDirectories(root.resolve("daily/dt=2025-04-01/n=1"));
            sinter.sql("SELECT id FROM range(0)").write(Output.file(last.resolve("empty.orc")));
        }
    }

    private static Sinter sinter(String backend) {
        Sinter sinter = Sinter.builder().backend(backend).build();
        sinter.register("events", root.resolve("events.orc"));
        sinter.register("daily", root.resolve("daily"));
        return sinter;
    }

    private static long scanned(OperatorStatistics operator, String table) {
        return operator.description().startsWith("Scan " + table)
                ? operator.rows()
                : operator.inputs().stream()
                        .mapToLong(input -> scanned(input, table))
                        .sum();
    }

    private static void assertScans(long atMost, String table, Sinter sinter, String... statements) {
        for (String sql : statements) {
            List<String> expected = rows(sinter.with("sinter.optimizer.enabled", "false"), sql);
            assertNotEquals(List.of(), expected, sql);
            assertEquals(Set.copyOf(expected), Set.copyOf(rows(sinter, sql)), sql);
            OperatorStatistics profile = sinter.sql(sql).profile();
            long scanned = scanned(profile, table);
            assertTrue(scanned > 0 && scanned <= atMost, sql + "\n" + profile);
        }
    }

    @OnBothBackends
    void foldedAndMonotonePredicatesSkipRowGroups(String backend) {
        try (Sinter sinter = sinter(backend)) {
            assertScans(
                    GROUP,
                    "events",
                    sinter,
                    "SELECT id FROM events WHERE id = '7' + 1",
                    "SELECT id FROM events WHERE id > 99990.5",
                    "SELECT id FROM events WHERE date(at) = '1970-01-03'",
                    "SELECT id FROM events WHERE date_trunc('DAY', at) < '1970-01-02'",
                    "SELECT id FROM events WHERE code LIKE '10999%'",
                    "SELECT id FROM events WHERE s.n BETWEEN 5 AND 9");
            assertScans(
                    GROUP,
                    "events",
                    sinter.withParameters(Map.of("ids", List.of(3, 5))),
                    "SELECT id FROM events WHERE array_contains(:ids, id)");
        }
    }

    @OnBothBackends
    void predicatesPassOtherOperators(String backend) {
        try (Sinter sinter = sinter(backend)) {
            assertScans(
                    2 * GROUP,
                    "events",
                    sinter,
                    "WITH c AS (SELECT id, count(*) AS n FROM events GROUP BY id) SELECT n FROM c WHERE id = 5",
                    "SELECT * FROM (SELECT id FROM events UNION SELECT id FROM events) WHERE id = 5",
                    "SELECT * FROM (SELECT id, rank() OVER (PARTITION BY id ORDER BY at) FROM events) WHERE id = 5",
                    "SELECT * FROM (SELECT id, explode(array(1, 2)) FROM events) WHERE id = 5",
                    "SELECT a.code FROM events a LEFT JOIN events b ON a.id = b.id WHERE a.id = 5");
        }
    }

    @OnBothBackends
    void valuesOfTheRunSkipRowGroups(String backend) {
        try (Sinter sinter = sinter(backend)) {
            assertScans(
                    GROUP,
                    "events",
                    sinter,
                    "SELECT code FROM events WHERE id = (SELECT max(id) FROM daily)",
                    "SELECT code FROM events WHERE id IN (SELECT id FROM daily WHERE id % 50 = 0)",
                    "SELECT code FROM events JOIN daily USING (id) WHERE n = 3");
        }
    }

    @OnBothBackends
    void anyDeterministicPredicatePrunesFolders(String backend) {
        try (Sinter sinter = sinter(backend)) {
            assertScans(
                    10,
                    "daily",
                    sinter,
                    "SELECT id FROM daily WHERE dt = '2025-03-02'",
                    "SELECT id FROM daily WHERE reverse(string(dt)) LIKE '70%' AND id >= 0",
                    "SELECT id FROM daily WHERE day(dt) * n = 6",
                    "SELECT daily.id FROM daily JOIN range(3, 4) r ON n = r.id");
        }
    }

    @OnBothBackends
    void theLastPartitionIsTheLastThatHasRows(String backend) {
        try (Sinter sinter = sinter(backend)) {
            assertEquals(List.of("2025-03-20"), rows(sinter, "SELECT max(dt) FROM daily"));
            assertScans(20, "daily", sinter, "SELECT id FROM daily WHERE dt = (SELECT max(dt) FROM daily)");
        }
    }

    @OnBothBackends
    void skippingNeitherHidesNorAddsAnError(String backend) {
        try (Sinter sinter = sinter(backend)) {
            assertRefused("DIVIDE_BY_ZERO", "", () -> rows(sinter, "SELECT id FROM daily WHERE 1 / n > 5"));
            assertEquals(List.of("10"), rows(sinter, "SELECT count(*) FROM daily WHERE id % 20 > 0 AND 1 / n = 1"));
        }
    }

    @OnBothBackends
    void aProfileHasEachOperatorsFigures(String backend) {
        try (Sinter sinter = sinter(backend)) {
            String sql = "SELECT id % 7, count(*) FROM events WHERE id % 2 = 0 GROUP BY 1";
            List<OperatorStatistics> operators = Stream.iterate(
                            sinter.sql(sql).profile(),
                            Objects::nonNull,
                            above -> above.inputs().isEmpty()
                                    ? null
                                    : above.inputs().get(0))
                    .toList();
            OperatorStatistics scan = operators.get(operators.size() - 1);
            assertEquals(
                    List.of(7L, ROWS / 2L, (long) ROWS),
                    operators.stream().map(OperatorStatistics::rows).distinct().toList());
            assertEquals(ROWS, scan.estimatedRows());
            assertTrue(scan.bytesRead() > 0);
            assertTrue(operators.stream().anyMatch(operator -> operator.peakMemory() > 0));
            String drawn = String.join("\n", rows(sinter, "EXPLAIN ANALYZE " + sql));
            assertTrue(drawn.contains("Scan events") && drawn.contains("50,000"), drawn);
        }
    }
}
