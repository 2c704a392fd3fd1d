package dev.sinter.it.files;

import static dev.sinter.it.Rows.assertRefused;
import static dev.sinter.it.Rows.firstColumn;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.it.OnBothBackends;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;

/** Which files make a table, and what their folders add. */
class ListingTest {
    @TempDir
    Path folder;

    private static Sinter sinter(String backend) {
        return Sinter.builder().backend(backend).allowPaths(true).build();
    }

    private Path write(Sinter sinter, String name, String columns) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        sinter.sql("SELECT " + columns).writeOrc(file);
        return file;
    }

    private String at(String name) {
        return "orc.`" + folder + "/" + name + "`";
    }

    private static String rows(Sinter sinter, String sql) {
        return sinter.sql(sql).execute().toList().stream()
                .map(Row::toMap)
                .toList()
                .toString();
    }

    @OnBothBackends
    void refusesFoldersThatAreMoreThanTheirFiles(String backend) throws IOException {
        Map<String, String> markers = Map.of(
                "Delta", "_delta_log/00000000000000000000.json",
                "Iceberg", "metadata/v1.metadata.json",
                "Hudi", ".hoodie/hoodie.properties",
                "streaming", "_spark_metadata/0");
        try (Sinter sinter = sinter(backend)) {
            for (String kind : markers.keySet()) {
                write(sinter, "in/" + kind + "/data/p=1/a.orc", "1 AS id");
                write(sinter, "in/" + kind + "/" + markers.get(kind), "0");
                Files.createSymbolicLink(folder.resolve(kind), folder.resolve("in/" + kind + "/data"));
                for (String rest : List.of("", "*", "/data/p=1", "/data/*/*.orc")) {
                    assertRefused(
                            "UNSUPPORTED_FEATURE",
                            kind,
                            () -> sinter.sql("FROM " + at("in/" + kind + rest) + " SELECT id"));
                }
                assertRefused("UNSUPPORTED_FEATURE", kind, () -> sinter.register("t", folder.resolve(kind)));
                assertEquals(List.of(1), firstColumn(sinter, "SELECT id FROM " + at("in/" + kind + "/data/p=1/a.orc")));
            }
            write(sinter, "acid/p=1/delta_0000001_0000001_0000/bucket_00000", "1 AS id");
            for (String path : List.of("acid", "acid/p=1/delta_0000001_0000001_0000", "acid/*/*/bucket*")) {
                assertRefused("UNSUPPORTED_FEATURE", "Hive ACID", () -> sinter.sql("SELECT * FROM " + at(path)));
            }
            write(sinter, "plain/metadata/a.orc", "1 AS id");
            write(sinter, "plain/delta_20240101_20240131/a.orc", "2 AS id");
            assertEquals(List.of(2, 1), firstColumn(sinter, "SELECT id FROM " + at("plain")));
        }
    }

    @OnBothBackends
    void aGlobTakesTheHiddenNamesThatItSpellsOut(String backend) throws IOException {
        try (Sinter sinter = sinter(backend)) {
            write(sinter, "a/x.orc", "1 AS id");
            write(sinter, "_b/x.orc", "2 AS id");
            assertEquals(List.of(2, 1), firstColumn(sinter, "SELECT id FROM " + at("{a,_b}")));
            assertEquals(List.of(2), firstColumn(sinter, "SELECT id FROM " + at("_*")));
            assertEquals(List.of(1), firstColumn(sinter, "SELECT id FROM " + at("{*,?b,*_b}")));
            for (String scheme : List.of("file:", "file://")) {
                assertEquals(List.of(1), firstColumn(sinter, "SELECT id FROM orc.`" + scheme + folder + "/*`"));
            }
        }
    }

    @OnBothBackends
    void readsHivesNumberedColumnsByPosition(String backend) throws IOException {
        try (Sinter sinter = sinter(backend)) {
            write(sinter, "t/0.orc", "1 AS _col0, 'a' AS _col1");
            write(sinter, "t/1.orc", "2L AS id, 'b' AS name");
            assertEquals("[{id=1, name=a}, {id=2, name=b}]", rows(sinter, "SELECT * FROM " + at("t")));
            assertEquals("[{id=1}]", rows(sinter, "SELECT id FROM " + at("t") + " WHERE name = 'a'"));
            assertEquals(
                    List.of("a", "b"),
                    firstColumn(sinter.with("spark.sql.orc.mergeSchema", "false"), "SELECT _col1 FROM " + at("t")));
            write(sinter, "t/2.orc", "'c' AS name, 3 AS id");
            assertRefused("CANNOT_MERGE_SCHEMAS", "only by position", () -> sinter.sql("SELECT * FROM " + at("t")));
        }
    }

    @OnBothBackends
    void aHalfWrittenFileFailsOnlyTheQueriesThatNeedIt(String backend) throws IOException {
        try (Sinter sinter = sinter(backend)) {
            write(sinter, "t/p=2/a.orc", "2 AS id");
            Path cut = write(sinter, "t/p=1/a.orc", "1 AS id");
            Files.write(cut, Arrays.copyOf(Files.readAllBytes(cut), 40));
            sinter.register("t", folder.resolve("t"));
            for (Sinter each : List.of(sinter, sinter.with("spark.sql.orc.mergeSchema", "false"))) {
                assertEquals(
                        List.of(2),
                        firstColumn(each, "SELECT a.id FROM t a, t b WHERE a.id = b.id AND a.p = 2 AND b.p > 1"));
                assertRefused("FAILED_READ_FILE", "p=1/a.orc", () -> firstColumn(each, "SELECT count(*) FROM t"));
            }
            assertRefused("FAILED_READ_FILE", "cut short", () -> sinter.register("u", cut.getParent()));
        }
    }

    @OnBothBackends
    void hiddenColumnsTellOfEachRowsFile(String backend) throws IOException {
        try (Sinter sinter = sinter(backend)) {
            Path file = write(sinter, "t/p=a%2Fb c/x y.orc", "1 AS id");
            write(sinter, "t/p=z/z.orc", "2 AS id");
            Files.setLastModifiedTime(file, FileTime.fromMillis(1500));
            sinter.register("t", folder.resolve("t"));
            sinter.register("own", write(sinter, "own.orc", "1 AS id, 7 AS _metadata"));
            String path = folder + "/t/p=a%252Fb%20c/x%20y.orc";
            long size = Files.size(file);
            assertEquals(
                    "[{id=1, p=a/b c, input_file_name()=file://" + path + ", file_path=file:" + path
                            + ", file_name=x%20y.orc, file_size=" + size + ", file_block_start=0, file_block_length="
                            + size
                            + ", file_modification_time=1970-01-01T00:00:01.500Z}]",
                    rows(sinter, "SELECT a.*, input_file_name(), _metadata.* FROM t a WHERE p < 'z'"));
            assertEquals(
                    "[{id=2, p=z}]", rows(sinter, "SELECT DISTINCT * FROM t WHERE t._metadata.file_name = 'z.orc'"));
            assertEquals(List.of(1L, 1L), firstColumn(sinter, "SELECT count(*) FROM t GROUP BY input_file_name()"));
            assertEquals(
                    "[{_metadata=7, file_name=x%20y.orc}]",
                    rows(sinter, "SELECT _metadata, t._metadata.file_name FROM t NATURAL JOIN own"));
            assertRefused(
                    "MULTI_SOURCES_UNSUPPORTED_FOR_EXPRESSION",
                    "",
                    () -> sinter.sql("SELECT input_file_name() FROM t, own"));
            assertRefused(
                    "UNSUPPORTED_FEATURE",
                    "its own SELECT",
                    () -> sinter.sql("SELECT input_file_name() FROM (SELECT id FROM t)"));
        }
    }

    @OnBothBackends
    void infersPartitionsFromTheirEscapedText(String backend) throws IOException {
        try (Sinter sinter = sinter(backend)) {
            write(
                    sinter,
                    "t/a=%2B1/b=+1/c=1e3/d=1.5/e=2024-01-01 10%3A00%3A00/f=inf/g=2024-1-1/h=2024-02-30/a.orc",
                    "1 AS id");
            Sinter east = sinter.with("spark.sql.session.timeZone", "+8:00");
            assertEquals(
                    "struct<id:int,a:string,b:int,c:decimal(4,0),d:double,e:timestamp,f:string,g:string,h:string>",
                    east.validate("SELECT * FROM " + at("t")).toString());
            assertEquals(
                    "[{id=1, a=+1, b=1, c=1000, d=1.5, e=2024-01-01T02:00:00Z, f=inf, g=2024-1-1, h=2024-02-30}]",
                    rows(east, "SELECT * FROM " + at("t")));
        }
    }
}
