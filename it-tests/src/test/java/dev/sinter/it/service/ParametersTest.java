package dev.sinter.it.service;

import static dev.sinter.it.Rows.assertRefused;
import static dev.sinter.it.Rows.firstColumn;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.RunStatistics;
import dev.sinter.Sinter;
import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import dev.sinter.types.StructType;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;

class ParametersTest {
    @OnBothBackends
    void newValuesNeedNoNewCode(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            for (String text : List.of("a", "'; SELECT 1 --", "${x}")) {
                Sinter bound = sinter.withParameters(Map.of("text", text, "ids", List.of(1, 3L)));
                assertEquals(
                        List.of(text + 1, text + 3),
                        firstColumn(bound, "SELECT :text || id FROM range(5) WHERE array_contains(:ids, id)"));
                assertEquals(
                        text,
                        bound.expression(StructType.of(), ":text")
                                .newEvaluator()
                                .value(Map.of()));
            }
            assertEquals(2, sinter.cacheStatistics().misses());
        }
    }

    @OnBothBackends
    void positionsFollowTheText(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            Sinter bound = sinter.withParameters(Arrays.asList(LocalDate.of(2024, 2, 28), null, 2));
            assertEquals(List.of(LocalDate.of(2024, 3, 1)), firstColumn(bound, "SELECT date_add(?, coalesce(?, ?))"));
            assertRefused("UNBOUND_SQL_PARAMETER", "?4", () -> bound.sql("SELECT ?, ?, ?, ?"));
            assertRefused("UNBOUND_SQL_PARAMETER", ":x", () -> sinter.sql("SELECT :x"));
        }
    }

    @OnBothBackends
    void aParameterMayStandForAConstant(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            for (int count : new int[] {2, 3, 2}) {
                assertEquals(
                        count,
                        firstColumn(sinter.withParameters(List.of(count)), "SELECT id FROM range(9) LIMIT ?")
                                .size());
            }
            assertEquals(1, sinter.cacheStatistics().hits());
        }
    }

    @OnBothBackends
    void everyPlaceThatNeedsAConstantTakesAParameter(String backend) {
        Map<String, Object> values = Map.of(
                "n",
                1,
                "yes",
                true,
                "field",
                "day",
                "ddl",
                "day INT",
                "escape",
                "#",
                "options",
                Map.of("mode", "FAILFAST"));
        try (Sinter sinter = Fixtures.sinter(backend)) {
            String sql =
                    "SELECT array(ceil(12.34, :n) * 10, round(12.34, :n + 0) * 10, named_struct(:field, 3)[:field],"
                            + " date_part(:field, DATE'2024-01-04'), from_json('{\"day\":5}', :ddl, :options).day,"
                            + " int(like('%', '#%', :escape)), int(rand(:n) = rand(1)), first(nullif(id, 0), :yes) OVER w,"
                            + " ntile(:n) OVER (ORDER BY id), lead(id, :n) OVER (ORDER BY id))::ARRAY<INT>"
                            + " FROM range(:n + 2) WINDOW w AS (ORDER BY id ROWS BETWEEN CURRENT ROW AND :n FOLLOWING) LIMIT :n";
            assertEquals(
                    List.of(List.of(124, 123, 3, 4, 5, 1, 1, 1, 1, 1)),
                    firstColumn(sinter.withParameters(values), sql));
        }
    }

    @OnBothBackends
    void aKeyOfAGroupMayRepeatAValueAsAnotherParameter(String backend) {
        String sql = "SELECT id % ? AS k FROM range(9) GROUP BY id % ? ORDER BY k";
        try (Sinter sinter = Fixtures.sinter(backend)) {
            assertEquals(List.of(0L, 1L), firstColumn(sinter.withParameters(List.of(2, 2)), sql));
            assertRefused(
                    "MISSING_AGGREGATION",
                    "`id`",
                    () -> sinter.withParameters(List.of(2, 3)).sql(sql));
        }
    }

    @OnBothBackends
    void onlyAValueThatIsNeededAsAConstantIsCompiledIn(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            String plan = sinter.withParameters(Map.of("most", 2, "least", 12345))
                    .sql("SELECT id FROM range(9) WHERE id > :least LIMIT :most")
                    .explain();
            assertTrue(plan.contains(":least") && !plan.contains(":most"), plan);
        }
    }

    @OnBothBackends
    void anErrorIsReportedAsItWasWritten(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            assertRefused(
                    "DATATYPE_MISMATCH",
                    ":n",
                    () -> sinter.withParameters(Map.of("n", 7)).sql("SELECT size(:n)"));
        }
    }

    @OnBothBackends
    void aScanSkipsByEachRunsValue(String backend, @TempDir Path folder) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            sinter.sql("SELECT id, xxhash64(id) AS noise FROM range(200000)").writeOrc(folder.resolve("t.orc"));
            sinter.register("t", folder.resolve("t.orc"));
            long whole =
                    sinter.sql("SELECT * FROM t").forEachReusedRow(row -> {}).bytesRead();
            for (int id : new int[] {5, 150_000}) {
                RunStatistics run = sinter.withParameters(List.of(id))
                        .sql("SELECT * FROM t WHERE id = ?")
                        .forEachReusedRow(row -> {});
                assertEquals(1, run.rows());
                assertTrue(run.bytesRead() < whole / 2, run + " of " + whole);
            }
        }
    }
}
