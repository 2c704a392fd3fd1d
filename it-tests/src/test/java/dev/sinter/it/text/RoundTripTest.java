package dev.sinter.it.text;

import static dev.sinter.it.Rows.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.Output;
import dev.sinter.Query;
import dev.sinter.Sinter;
import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import dev.sinter.it.Outcome;
import dev.sinter.it.Rows;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;

/** What is written is read back whole, by many threads, and what is damaged is refused. */
class RoundTripTest {
    private static final String ROWS = """
            SELECT int(id) AS id, element_at(array(' é ', 'a,"b"\\r\\n\\\\', '', NULL, repeat('x', 200)), int(id % 5) + 1) AS text,
              timestamp_micros(id * 1000001) AS at, id / 7 AS x
            FROM range(COUNT)""";

    @TempDir
    Path folder;

    @OnBothBackends
    void aFileLosesNothing(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend).with("spark.sql.session.timeZone", "Asia/Kolkata")) {
            for (String name : List.of("a.csv", "a.tsv.gz", "a.CSV.zst", "a.json", "a.jsonl.gz", "a.ndjson.zst")) {
                // The plain files are read in several splits.
                Query rows = sinter.sql(
                        ROWS.replace("COUNT", name.endsWith("csv") || name.endsWith("json") ? "30000" : "50"));
                rows.write(Output.file(folder.resolve(name)));
                sinter.register("t", folder.resolve(name));
                assertEquals(
                        rows.execute().toList(),
                        sinter.sql("SELECT int(id) AS id, text, at, x FROM t")
                                .execute()
                                .toList(),
                        name);
            }
        }
    }

    @OnBothBackends
    void partitionsAreWrittenAndFound(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            for (String format : List.of("csv", "json", "text")) {
                sinter.sql("SELECT id % 2 AS p, 'v' || id AS value FROM range(4)")
                        .write(Output.folder(folder.resolve(format))
                                .withFormat(format)
                                .withPartitionColumns("p")
                                .withOption("compression", "zstd"));
                sinter.register(
                        "t", folder.resolve(format), format.equals("csv") ? Map.of("header", "false") : Map.of());
                assertEquals(List.of("v1", "v3"), Rows.firstColumn(sinter, "SELECT * FROM t WHERE p = 1 ORDER BY 1"));
            }
        }
    }

    @OnBothBackends
    void writingNeedsNoLeaveForItsFunctions(String backend) throws IOException {
        try (Sinter sinter =
                Sinter.builder().backend(backend).allowFunctions(List.of()).build()) {
            sinter.sql("SELECT 1 AS a").write(Output.file(folder.resolve("a.json")));
            assertEquals("{\"a\":1}\n", Files.readString(folder.resolve("a.json")));
        }
    }

    @OnBothBackends
    void aLaterSplitKnowsItsLine(String backend) throws IOException {
        Path file = Files.writeString(folder.resolve("rows"), "1234567,1234567\r\n".repeat(60_000) + "1,x\r\n");
        try (Sinter sinter = Sinter.builder()
                .backend(backend)
                .threads(4)
                .allowPaths(true)
                .allowChanges(true)
                .build()) {
            sinter.sql("CREATE TEMP VIEW t (a INT, b INT) USING csv OPTIONS (path '" + file + "', mode 'FAILFAST')")
                    .execute();
            assertEquals(List.of(60_001L), Rows.firstColumn(sinter, "SELECT count(a) FROM t"));
            assertRefused(
                    "MALFORMED_RECORD_IN_PARSING",
                    "rows, line 60001: 'x' in `b` is no int",
                    () -> Rows.firstColumn(sinter, "SELECT sum(b) FROM t"));
        }
    }

    @OnBothBackends
    void damageIsNamed(String backend) throws IOException {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            for (String name : List.of("a.csv.gz", "a.json.zst")) {
                Path file = folder.resolve(name);
                sinter.sql(ROWS.replace("COUNT", "50")).write(Output.file(file));
                byte[] whole = Files.readAllBytes(file);
                byte[] changed = whole.clone();
                changed[whole.length / 2] ^= 1;
                for (byte[] bytes : List.of(
                        Arrays.copyOf(whole, 3),
                        Arrays.copyOf(whole, whole.length / 2),
                        Arrays.copyOf(whole, whole.length - 1),
                        changed)) {
                    Files.write(file, bytes);
                    assertRefused(
                            "FAILED_READ_FILE", name + ": its compressed data is", () -> sinter.register("t", file));
                }
            }
            Path other = Files.writeString(folder.resolve("a.csv.bz2"), "BZh");
            assertRefused("CODEC_NOT_AVAILABLE", "bz2", () -> sinter.register("t", other));
            Query one = sinter.sql("SELECT '€' AS a");
            assertRefused(
                    "INVALID_OPTIONS",
                    ".gz",
                    () -> one.write(Output.file(folder.resolve("b.csv")).withOption("compression", "gzip")));
            assertRefused(
                    "MALFORMED_CHARACTER_CODING",
                    "lacks",
                    () -> one.write(Output.file(folder.resolve("b.csv")).withOption("encoding", "latin1")));
        }
    }

    @OnBothBackends
    void theCommandTakesOptions(String backend) throws IOException {
        Path in = Files.writeString(folder.resolve("in.csv"), "day\n01/02/2024\n");
        Path out = folder.resolve("out.csv");
        Outcome outcome = Outcome.ofSinter(
                "--backend=" + backend,
                "--table=a=" + in,
                "--table=b=" + in,
                "--option=a.dateFormat=d/M/yyyy",
                "--option=B.dateFormat=M/d/yyyy",
                "--output=" + out,
                "--output-option=sep=;",
                "SELECT * FROM a, b");
        assertEquals(0, outcome.status(), outcome.err());
        assertEquals("day;day\n2024-02-01;2024-01-02\n", Files.readString(out));
        assertEquals(2, Outcome.ofSinter("--option=sep=;", "SELECT 1").status());
    }
}
