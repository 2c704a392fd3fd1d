package dev.sinter.it.orc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Query;
import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.it.ChildJvm;
import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import dev.sinter.it.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WritingTest {
    private static final String EVERY_TYPE = """
            SELECT *, array(s, NULL) AS list, map(id, array(s), -1L, NULL) AS nested FROM (
              SELECT id, if(id % 7 = 0, NULL, struct(
                id % 2 = 0 AS flag, tinyint(id % 100 - 50) AS tiny, smallint(-id) AS small, int(id) AS `odd name`,
                float(id / 3) AS f, double('NaN') AS nan, -0.0D AS zero, cast(id / -8 AS decimal(9, 3)) AS short,
                cast(id AS decimal(38, 0)) * 1000000000000000000000 AS wide, array(1.5BD, -1E20BD) AS wides,
                concat('é', id) AS text, string(X'FF00') AS broken, X'00FF' AS bytes, array(1Y, NULL) AS tinies,
                array(DATE '-0044-03-15', DATE '1582-10-04', DATE '2025-02-28') AS days,
                array(TIMESTAMP '1000-03-01 01:02:03.123456', TIMESTAMP '1969-12-31 23:59:58.5') AS instants,
                TIMESTAMP_NTZ '1969-12-31 23:59:59.5' AS clock, INTERVAL '1-2' YEAR TO MONTH AS months,
                INTERVAL '-3' HOUR AS hours)) AS s
              FROM range(1500))""";

    @TempDir
    Path folder;

    private static List<String> bytesOf(Query query) {
        return query.execute().toList().stream()
                .map(row -> HexFormat.of().formatHex(row.toBytes()))
                .toList();
    }

    private static List<Long> numbersIn(Sinter sinter, Path file) {
        sinter.register("written", file);
        return sinter.sql("SELECT * FROM written").execute().toList().stream()
                .map(row -> row.getLong(0))
                .toList();
    }

    private static void assertFails(String condition, Runnable write) {
        assertEquals(condition, assertThrows(SinterException.class, write::run).condition());
    }

    @OnBothBackends
    void readsEveryTypeBackInEveryCodec(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            Query original = sinter.sql(EVERY_TYPE);
            List<String> expected = bytesOf(original);
            for (String codec : List.of("zstd", "zlib", "snappy", "lz4", "lzo", "none")) {
                Path file = folder.resolve(codec + ".orc");
                Sinter writer = sinter.with("spark.sql.orc.compression.codec", codec);
                assertEquals(1500, writer.sql(EVERY_TYPE).writeOrc(file).rows());
                sinter.register("written", file);
                Query read = sinter.sql("SELECT * FROM written");
                assertEquals(original.schema(), read.schema());
                assertEquals(expected, bytesOf(read), codec);
            }
        }
    }

    @OnBothBackends
    void readsBackAValueThatNestsDeeply(String backend) {
        Path file = folder.resolve("deep.orc");
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            Query original = sinter.sql("SELECT " + "array(map(1, ".repeat(150) + "1" + "))".repeat(150) + " AS v");
            original.writeOrc(file);
            sinter.register("deep", file);
            sinter.sql("SELECT * FROM deep").overwriteOrc(file);
            assertEquals(bytesOf(original), bytesOf(sinter.sql("SELECT * FROM deep")));
        }
    }

    @OnBothBackends
    void overwritesOnlyWhenAskedAndOnlyOnSuccess(String backend) throws IOException {
        Path file = folder.resolve("numbers.orc");
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            sinter.sql("SELECT id FROM range(2)").writeOrc(file);
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
            assertFails("PATH_ALREADY_EXISTS", () -> sinter.sql("SELECT 5").writeOrc(file));
            assertFails("PATH_ALREADY_EXISTS", () -> sinter.sql("SELECT 5").overwriteOrc(folder));
            assertFails(
                    "DIVIDE_BY_ZERO",
                    () -> sinter.sql("SELECT 1 DIV (id - 9000) FROM range(9999)")
                            .overwriteOrc(file));
            assertEquals(List.of(0L, 1L), numbersIn(sinter, file));

            sinter.sql("SELECT id + 10 AS id FROM written").overwriteOrc(file);
            assertEquals(List.of(10L, 11L), numbersIn(sinter, file));
            assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
            sinter.sql("SELECT id FROM range(0)").overwriteOrc(file);
            assertEquals(List.of(), numbersIn(sinter, file));
            assertEquals(List.of(file), Fixtures.files(folder));
        }
    }

    @OnBothBackends
    void refusesWhatWouldNotReadBack(String backend) {
        Path file = folder.resolve("refused.orc");
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            Map.of(
                            "SELECT array(struct(1 AS a, 2 AS A))",
                            "COLUMN_ALREADY_EXISTS",
                            "SELECT DATE '1582-10-10'",
                            "UNSUPPORTED_FEATURE",
                            "SELECT TIMESTAMP '1582-10-10 12:00:00'",
                            "UNSUPPORTED_FEATURE",
                            "SELECT " + "array(".repeat(1000) + "1" + ")".repeat(1000),
                            "NESTING_TOO_DEEP",
                            "SELECT array(NULL)",
                            "UNSUPPORTED_DATA_TYPE_FOR_DATASOURCE",
                            "SELECT TIMESTAMP '1969-12-31 23:59:59.5Z'",
                            "UNSUPPORTED_FEATURE")
                    .forEach((sql, condition) ->
                            assertFails(condition, () -> sinter.sql(sql).writeOrc(file)));
            assertFails(
                    "CODEC_NOT_AVAILABLE",
                    () -> sinter.with("spark.sql.orc.compression.codec", "zip")
                            .sql("SELECT 1")
                            .writeOrc(file));
            assertFails("PATH_NOT_FOUND", () -> sinter.sql("SELECT 1").writeOrc(file.resolve("deeper.orc")));
            assertEquals(List.of(), Fixtures.files(folder));
        }
    }

    @Test
    void writesFiveThousandColumnsInASmallHeap() throws IOException, InterruptedException {
        String columns = IntStream.range(0, 5000).mapToObj(i -> "s AS c" + i).collect(Collectors.joining(","));
        Outcome outcome = Outcome.of(
                ChildJvm.java("-Xmx256m", ChildJvm.SINTER_MAIN, "--output=" + folder.resolve("wide.orc"), "-f", "-"),
                "SELECT " + columns + " FROM (SELECT string(id) AS s FROM range(5))");
        assertTrue(outcome.err().startsWith("Wrote 5 rows"), outcome.err());
    }

    @OnBothBackends
    void theCommandWritesItsLastStatement(String backend) {
        String output = "--output=" + folder.resolve("out.orc");
        String chosen = "--backend=" + backend;
        Outcome first = Outcome.ofSinter(chosen, "--format=jsonl", output, "SELECT 1 AS a; SELECT 2 AS b");
        assertEquals("{\"a\":1}\n", first.out());
        assertTrue(first.err().startsWith("Wrote 1 row to "), first.err());

        assertEquals(1, Outcome.ofSinter(chosen, output, "SELECT 3 AS c").status());
        assertEquals(2, Outcome.ofSinter(chosen, "--overwrite", "SELECT 3 AS c").status());
        assertEquals(
                0,
                Outcome.ofSinter(chosen, output, "--overwrite", "--compression=lz4", "SELECT 4 AS d")
                        .status());
        assertEquals(
                "{\"d\":4}\n",
                Outcome.ofSinter(chosen, "--format=jsonl", "SELECT * FROM orc.`" + folder + "`")
                        .out());
    }
}
