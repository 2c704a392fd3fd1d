package dev.sinter.format.orc;

import static dev.sinter.format.orc.OrcFiles.row;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.SinterException;
import dev.sinter.format.orc.file.FileColumn;
import dev.sinter.format.orc.shaded.orc.OrcProto;
import dev.sinter.format.orc.shaded.orc.TypeDescription;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.format.ScanFilter;
import dev.sinter.spi.format.ScanRequest;
import dev.sinter.spi.format.Split;
import dev.sinter.spi.format.Table;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** Files, folders, globs and partitions, and the schema that they make together. */
class TableTest {
    @TempDir
    Path folder;

    private Path write(String name, String type, Object... rows) throws IOException {
        return OrcFiles.write(folder.resolve(name), type, Arrays.asList(rows));
    }

    private void writeId(String name, long id) throws IOException {
        write(name, "struct<id:int>", row(id));
    }

    private static List<Object> ids(Path path) {
        return Scanned.all(Scanned.table(path)).rows.stream()
                .map(row -> row.get(0))
                .toList();
    }

    private static void assertFails(String condition, Executable action, String... mentions) {
        SinterException error = assertThrows(SinterException.class, action);
        assertEquals(condition, error.condition(), error.getMessage());
        for (String mention : mentions) {
            assertTrue(error.getMessage().contains(mention), error.getMessage());
        }
    }

    @Test
    void readsVisibleFilesInOrderOfName() throws IOException {
        writeId("b", 2);
        writeId("a.orc", 1);
        writeId("c/deeper.orc", 3);
        for (String hidden : List.of(".a.orc", "_SUCCESS", "_temporary/x.orc", "d.orc._COPYING_")) {
            writeId(hidden, 9);
        }
        Files.createFile(folder.resolve("empty.orc"));
        assertEquals(List.of(1L, 2L, 3L), ids(folder));
    }

    @Test
    void expandsGlobsAtAnyLevel() throws IOException {
        writeId("2023/a.orc", 1);
        writeId("2024/a.orc", 2);
        writeId("2024/b.orc", 3);
        writeId("[x]/a.orc", 4);
        assertEquals(List.of(1L, 2L), ids(folder.resolve("202?/a.*")));
        assertEquals(List.of(2L, 3L), ids(folder.resolve("202[!0-3]")));
        assertEquals(List.of(3L), ids(folder.resolve("{2023,2024}/b.orc")));
        assertEquals(List.of(4L), ids(folder.resolve("[x]/*")));
        assertFails("PATH_NOT_FOUND", () -> ids(folder.resolve("19*")), "19*");
        assertFails("PATH_NOT_FOUND", () -> ids(folder.resolve("{20")), "{20");
    }

    @Test
    void refusesAFolderWithoutFiles() {
        assertFails("UNABLE_TO_INFER_SCHEMA", () -> ids(folder), folder.toString());
    }

    @Test
    void infersPartitionTypes() throws IOException {
        writeId("n=01/big=1/day=2024-01-01/text=a%2Fb/a.orc", 1);
        writeId("n=2/big=12345678901234567890/day=__HIVE_DEFAULT_PARTITION__/text=7/a.orc", 2);
        Table table = Scanned.table(folder);
        assertEquals(
                "struct<id:int,n:int,big:decimal(20,0),day:date,text:string>",
                table.schema().toString());
        assertEquals(
                List.of(
                        row(1L, 1L, BigDecimal.ONE, 19_723L, "a/b"),
                        row(2L, 2L, new BigDecimal("12345678901234567890"), null, "7")),
                Scanned.all(table).rows);
    }

    @Test
    void asksOnceAboutEachPartitionBeforeItOpensAFile() throws IOException {
        writeId("day=2024-01-01/n=1/a.orc", 1);
        writeId("day=2024-01-01/n=1/b.orc", 2);
        writeId("day=2024-01-02/n=__HIVE_DEFAULT_PARTITION__/a.orc", 3);
        Table table = Scanned.table(folder);
        List<List<Object>> asked = new ArrayList<>();
        ScanRequest request = new ScanRequest(table.schema(), Need.of(0, Need.ALL))
                .withPartitionFilter(values -> asked.add(values) && values.get(1) == null);
        assertEquals(List.of(1, 2), table.partitionColumns());
        Files.writeString(folder.resolve("day=2024-01-01/n=1/a.orc"), "never opened");
        assertEquals(List.of(row(3L, null, null)), Scanned.of(table, request).rows);
        assertEquals(List.of(row(LocalDate.of(2024, 1, 1), 1), row(LocalDate.of(2024, 1, 2), null)), asked);
    }

    @Test
    void estimatesColumnsFromFootersAndFolders() throws IOException {
        for (long part = 0; part < 20; part++) {
            long first = part * 100;
            List<List<Object>> rows = LongStream.range(first, first + 100)
                    .mapToObj(id -> row(id, id % 4 == 0 ? null : "v" + id % 4, BigDecimal.valueOf(id, 2), row(id)))
                    .toList();
            OrcFiles.write(
                    folder.resolve("p=" + (10 + part) + "/a.orc"),
                    "struct<id:int,word:string,price:decimal(9,2),list:array<int>>",
                    rows);
        }
        Table table = Scanned.table(folder);
        table.statistics(0);
        Files.delete(folder.resolve("p=10/a.orc"));
        assertEquals(
                List.of(
                        "min 0, max 1999, nulls 0.0, distinct ?",
                        "min v1, max v3, nulls 0.25, distinct 3",
                        "min 0.00, max 19.99, nulls 0.0, distinct ?",
                        "min ?, max ?, nulls 0.0, distinct ?",
                        "min 10, max 29, nulls 0.0, distinct 20"),
                IntStream.range(0, 5)
                        .mapToObj(column -> table.statistics(column).toString())
                        .toList());
        table.schema();
        assertEquals(Optional.of(100), table.statistics(0).min());
    }

    @Test
    void refusesPartitionsThatDisagree() throws IOException {
        writeId("a=1/x.orc", 1);
        writeId("b=1/y.orc", 2);
        assertFails("CONFLICTING_PARTITION_COLUMN_NAMES", () -> ids(folder), "x.orc", "y.orc");
    }

    @Test
    void mergesByNameAndWidensNumbers() throws IOException {
        write(
                "a.orc",
                "struct<n:int,x:int,d:decimal(3,1),w:bigint,s:array<struct<p:smallint>>>",
                row(1L, 2L, new BigDecimal("-1.5"), -7L, row(row(3L))));
        write(
                "b.orc",
                "struct<S:array<struct<q:array<string>,P:decimal(4,2)>>,W:decimal(5,3),D:decimal(4,3),X:float,N:bigint>",
                row(row(row(row("q"), new BigDecimal("0.25"))), BigDecimal.ONE, BigDecimal.ONE, 0.5, 1L << 40));
        Table table = Scanned.table(folder);
        assertEquals(
                "struct<n:bigint,x:double,d:decimal(5,3),w:decimal(23,3),s:array<struct<p:decimal(7,2),q:array<string>>>>",
                table.schema().toString());
        assertEquals(
                "[[1, 2.0, -1.500, -7.000, [[3.00, null]]], [1099511627776, 0.5, 1.000, 1.000, [[0.25, [q]]]]]",
                Scanned.all(table).rows.toString());
    }

    @Test
    void namesBothFilesOfAConflict() throws IOException {
        write("a.orc", "struct<id:int>", row(1L));
        write("b.orc", "struct<s:struct<x:bigint>>", row(row(1L)));
        write("c.orc", "struct<s:struct<x:double>>", row(row(1.0)));
        assertFails("CANNOT_MERGE_SCHEMAS", () -> ids(folder), "s.x", "b.orc", "c.orc");
    }

    @Test
    void neverNarrowsWhenMergingIsOff() throws IOException {
        write("a.orc", "struct<id:int,n:int>", row(1L, 1L));
        write("b.orc", "struct<id:int,n:bigint,more:int>", row(2L, 1L << 40, 0L));
        Table table = Scanned.table(folder, "spark.sql.orc.mergeSchema", "false");
        assertEquals(
                List.of(row(1L, null), row(2L, null)), Scanned.of(table, Need.of(0, Need.ALL), Scanned.NO_FILTER).rows);
        assertFails("FAILED_READ_FILE", () -> Scanned.all(table), "b.orc", "column n");
    }

    @Test
    void readsARootThatIsNotAStructAsOneColumn() throws IOException {
        Table table = Scanned.table(write("a.orc", "array<int>", row(1L, 2L), null));
        assertEquals("struct<value:array<int>>", table.schema().toString());
        assertEquals(List.of(row(row(1L, 2L)), row((Object) null)), Scanned.all(table).rows);
    }

    @Test
    void padsTheCharsOfAWriterThatDoesNot() throws IOException {
        List<List<Object>> rows = List.of(row("é"), row((Object) null), row("abc"), row(""));
        Path file = OrcFiles.write(folder.resolve("a.orc"), "struct<c:varchar(3)>", rows, "orc.compress", "none");
        int trino = 4;
        OrcFiles.changeFooter(
                file, footer -> footer.setWriter(trino).getTypesBuilder(1).setKind(OrcProto.Type.Kind.CHAR));
        Table table = Scanned.table(file);
        ScanFilter padded = new ScanFilter.Compare(List.of(0), ScanFilter.Comparison.EQUAL, "é  ");
        assertEquals(
                "[[é  ], [null], [abc], [   ]]",
                Scanned.of(table, Need.ALL, padded).rows.toString());
        assertEquals("struct<c:char(3)>", table.schema().toString());
    }

    @Test
    void refusesAnUnknownTypeOnlyWhenItIsNeeded() throws IOException {
        TypeDescription type = TypeDescription.fromString("struct<wait:bigint,clock:bigint>");
        type.getChildren().get(0).setAttribute(FileColumn.SPARK_TYPE, "interval hour to second");
        type.getChildren().get(1).setAttribute(FileColumn.SPARK_TYPE, "time(6)");
        Table table = Scanned.table(OrcFiles.write(folder.resolve("a.orc"), type, List.of(row(1L, 2L))));
        assertEquals("interval hour to second", table.schema().field(0).type().toString());
        assertEquals(List.of(row(1L, null)), Scanned.of(table, Need.of(0, Need.ALL), Scanned.NO_FILTER).rows);
        assertFails("UNSUPPORTED_FEATURE", () -> Scanned.all(table), "time(6)", "clock", "a.orc");
    }

    @Test
    void seesAReplacedFileAndRefusesAStaleSplit() throws IOException {
        writeId("a.orc", 1);
        Table table = Scanned.table(folder);
        ScanRequest request = new ScanRequest(table.schema(), Need.ALL, Scanned.NO_FILTER);
        Split stale = table.splits(request, bytes -> {}).get(0);
        write("a.orc", "struct<id:int,name:string>", row(2L, "new"));
        assertEquals(List.of(row(2L, "new")), Scanned.all(table).rows);
        assertFails("FAILED_READ_FILE", () -> new Scanned().read(stale, request), "a.orc", "changed");
    }

    @Test
    void takesAnInterruptForACancellation() throws IOException {
        writeId("a.orc", 1);
        Thread.currentThread().interrupt();
        try {
            assertFails("QUERY_CANCELLED", () -> ids(folder));
        } finally {
            Thread.interrupted();
        }
    }

    @Test
    void restoresSplitsFromTheirBytes() throws IOException {
        List<List<Object>> rows =
                IntStream.range(0, 3500).mapToObj(i -> row((long) i)).toList();
        OrcFiles.write(folder.resolve("p=x/a.orc"), "struct<id:int>", rows);
        Table table = Scanned.table(folder);
        ScanRequest request = new ScanRequest(table.schema(), Need.ALL, Scanned.NO_FILTER).withParallelism(4);
        List<Split> splits = table.splits(request, bytes -> {});
        assertEquals(4, splits.size());
        Scanned restored = new Scanned();
        for (Split split : splits) {
            restored.read(Scanned.table(folder).restore(request, split.toBytes().orElseThrow()), request);
        }
        assertEquals(Scanned.all(table).rows, restored.rows);
        assertFails("INVALID_SPLIT", () -> table.restore(request, new byte[3]));
    }

    @Test
    void readsManySmallFilesOfAnotherFileSystem() throws IOException {
        byte[] file = Files.readAllBytes(write("a.orc", "struct<id:int>", row(1L)));
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("t.zip"), Map.of("create", "true"))) {
            for (long i = 0; i < 40; i++) {
                Files.write(Files.createDirectories(zip.getPath("/t/p=" + i)).resolve("a.orc"), file);
            }
            Table table = Scanned.table(zip.getPath("/t"));
            assertEquals(40, table.estimatedRows());
            assertEquals(40, Scanned.all(table).rows.size());
        }
    }
}
