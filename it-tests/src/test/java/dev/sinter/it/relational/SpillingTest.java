package dev.sinter.it.relational;

import static dev.sinter.it.Rows.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Result;
import dev.sinter.Sinter;
import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** An operator that spills gives what it gives in memory, or an error, and leaves nothing behind. */
class SpillingTest {
    /** Some 12,000 rows from several morsels, with nulls, repeated keys and one key that has a third of them. */
    private static final String ROWS = """
            (SELECT id, nullif(pmod(hash(id), 3000), 7) AS k, if(id % 3 = 0, 0, id % 5003) AS skewed,
                    concat(repeat('ab', int(id % 9)), pmod(hash(id, 1), 2500)) AS s, double(pmod(hash(id, 2), 100)) AS d
             FROM range(800000) WHERE id % 67 = 0)""";

    private static final List<String> UNORDERED = List.of(
            "SELECT k, count(*), sum(id), max(s), first(s), last(id), max_by(id, d) FROM t GROUP BY k",
            "SELECT s, id % 4, avg(k) FROM t GROUP BY ALL",
            "SELECT skewed, collect_list(id), sort_array(collect_set(s)), median(d), percentile(d, 0.3, id % 4) FROM t GROUP BY 1",
            "SELECT count(DISTINCT id), count(DISTINCT s, k), sum(DISTINCT k) FILTER (WHERE d > 50), count(*) FROM t",
            "SELECT id, rank() OVER w, lag(s, 700) OVER w, sum(id) OVER (ORDER BY d, s ROWS 900 PRECEDING) FROM t WINDOW w AS (ORDER BY d, s)",
            "SELECT id, max(s) OVER (PARTITION BY skewed), count(*) OVER (PARTITION BY k ORDER BY d) FROM t",
            "SELECT id FROM t QUALIFY row_number() OVER (PARTITION BY k ORDER BY d) <= 2",
            "WITH c AS (SELECT id, s, rand(1) AS r FROM t) SELECT * FROM c UNION ALL SELECT * FROM c WHERE r < 0.5",
            "SELECT a.id, b.s FROM t a JOIN t b ON a.s = b.s AND a.d = b.d",
            "SELECT a.id, b.id FROM t a FULL JOIN t b ON a.k = b.k + 100 AND a.d < b.d",
            "SELECT id FROM t a WHERE EXISTS (SELECT 1 FROM t b WHERE a.k = b.k AND b.d > a.d) OR d < 3",
            "SELECT id, (SELECT s FROM t b WHERE b.id = a.id + 67) FROM t a",
            "SELECT id FROM t a ANTI JOIN t b ON a.k <=> b.k AND a.id < b.id",
            "SELECT a.id, b.id FROM t a FULL JOIN t b ON if(a.id < 600, 0, a.id) = b.skewed AND a.d < b.d",
            "SELECT a.id, b.s FROM t a JOIN t b ON b.id BETWEEN if(a.id < 900, a.id, NULL) AND a.id + 200");

    private static final List<String> ORDERED = List.of(
            "SELECT id, s FROM t ORDER BY d DESC, k NULLS LAST",
            "SELECT id FROM t ORDER BY repeat('same', 20) || s",
            "SELECT id, s FROM t ORDER BY d LIMIT 9000");

    private static final List<String> ALL =
            Stream.concat(UNORDERED.stream(), ORDERED.stream()).toList();

    @TempDir
    private Path folder;

    private static Sinter.Builder small(String backend, Path spillFolder) {
        return Sinter.builder()
                .backend(backend)
                .threads(3)
                .memoryBudget(128 << 10)
                .spillFolder(spillFolder);
    }

    private static String over(String sql) {
        return sql.replace("FROM t", "FROM " + ROWS).replace("JOIN t", "JOIN " + ROWS);
    }

    private static List<String> answer(Sinter sinter, String sql) {
        List<String> rows = Answers.rows(sinter, over(sql));
        return ORDERED.contains(sql) ? rows : rows.stream().sorted().toList();
    }

    @OnBothBackends
    void everyOperatorGivesWhatItGivesInMemory(String backend) {
        try (Sinter roomy = Sinter.builder()
                        .backend(backend)
                        .threads(1)
                        .spillLimit(0)
                        .build();
                Sinter small = small(backend, folder).build()) {
            for (String sql : ALL) {
                assertEquals(answer(roomy, sql), answer(small, sql), sql);
                assertTrue(small.sql(over(sql)).forEachReusedRow(row -> {}).bytesSpilled() > 0, sql);
            }
        }
        assertEquals(List.of(), Fixtures.files(folder));
    }

    @OnBothBackends
    void aFaultOfTheDiskIsNamedAndEveryFileIsClosed(String backend) {
        FaultyDisk disk = new FaultyDisk();
        Random random = new Random(backend.hashCode());
        try (Sinter sinter = small(backend, disk.wrap(folder)).build()) {
            for (String sql : ALL) {
                for (FaultyDisk.Fault fault : FaultyDisk.Fault.values()) {
                    disk.inject(fault, random.nextInt(20));
                    String condition =
                            fault == FaultyDisk.Fault.FULL ? "CANNOT_WRITE_SPILL_FILE" : "CANNOT_READ_SPILL_FILE";
                    assertRefused(condition, fault.symptom, () -> answer(sinter, sql));
                    assertEquals(0, disk.openFiles(), sql);
                }
            }
        }
        assertEquals(List.of(), Fixtures.files(folder));
    }

    @OnBothBackends
    void closingAResultClosesItsFiles(String backend) {
        FaultyDisk disk = new FaultyDisk();
        try (Sinter sinter = small(backend, disk.wrap(folder)).build()) {
            try (Result result =
                    sinter.sql("SELECT id FROM range(300000) ORDER BY -id").execute()) {
                assertEquals(299_999, result.iterator().next().getLong(0));
                assertEquals(1, disk.openFiles());
            }
            assertEquals(0, disk.openFiles());
        }
    }

    @OnBothBackends
    void theLimitIsOnWhatIsSpilledAtOnce(String backend) {
        try (Sinter sinter = small(backend, folder).spillLimit(3 << 20).build()) {
            assertRefused(
                    "SPILL_LIMIT_EXCEEDED",
                    "ORDER BY",
                    () -> Answers.rows(sinter, "SELECT id FROM range(500000) ORDER BY -id"));
            for (int run = 0; run < 5; run++) {
                assertEquals(
                        10_000,
                        Answers.rows(sinter, "SELECT id FROM range(10000) ORDER BY -id")
                                .size());
            }
        }
    }

    @OnBothBackends
    void theFolderOfAKilledProcessIsRemoved(String backend) throws IOException {
        Path abandoned = Files.createDirectory(folder.resolve("sinter-spill-1"));
        Path foreign = Files.createDirectory(folder.resolve("sinter-spill-2"));
        Files.createFile(foreign.resolve("notes"));
        for (Path old : List.of(abandoned, foreign)) {
            Files.setLastModifiedTime(old, FileTime.fromMillis(0));
        }
        try (Sinter sinter = small(backend, folder).build()) {
            answer(sinter, ORDERED.get(0));
        }
        assertEquals(List.of(foreign), Fixtures.files(folder));
    }

    @OnBothBackends
    void runsShareOnePool(String backend) {
        try (Sinter sinter = small(backend, folder).memoryBudget(2 << 20).build()) {
            String sql =
                    "SELECT count(*) FROM (SELECT DISTINCT id FROM range(100000)) JOIN range(0, 200000, 2) USING (id)";
            List<CompletableFuture<List<String>>> runs = Stream.generate(() -> CompletableFuture.supplyAsync(
                            () -> Answers.rows(sinter, sql), task -> new Thread(task).start()))
                    .limit(8)
                    .toList();
            runs.forEach(run -> assertEquals(List.of("50000"), run.join()));
        }
    }
}
