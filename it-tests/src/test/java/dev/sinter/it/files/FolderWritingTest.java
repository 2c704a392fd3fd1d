package dev.sinter.it.files;

import static dev.sinter.it.Rows.assertRefused;
import static dev.sinter.it.Rows.firstColumn;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.Output;
import dev.sinter.Sinter;
import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;

class FolderWritingTest {
    @TempDir
    Path root;

    private static Sinter sinter(String backend) {
        return Sinter.builder().backend(backend).threads(3).allowPaths(true).build();
    }

    private Output table() {
        return Output.folder(root.resolve("t")).withFormat("orc").withOverwrite(true);
    }

    private List<Object> read(Sinter sinter, String columns) {
        return firstColumn(sinter, "SELECT " + columns + " FROM orc.`" + root.resolve("t") + "`");
    }

    private static List<String> namesIn(Path folder) {
        return Fixtures.files(folder).stream()
                .map(file -> file.getFileName().toString().replaceFirst("part-.*(\\.\\w+\\.orc)", "part$1"))
                .toList();
    }

    @OnBothBackends
    void writesInParallelUnlessTheRowsAreSorted(String backend) {
        try (Sinter sinter = sinter(backend)) {
            assertEquals(
                    800_000,
                    sinter.sql("SELECT id FROM range(800000)").write(table()).rows());
            assertEquals(List.of("800000 319999600000"), read(sinter, "concat(count(*), ' ', sum(id))"));
            sinter.sql("SELECT id FROM range(300000) WHERE id % 100000 = 0 ORDER BY id DESC")
                    .write(table().withOption("compression", "lz4"));
            assertEquals(List.of(200_000L, 100_000L, 0L), read(sinter, "id"));
            assertEquals(List.of(".sinter-lock", "_SUCCESS", "part.lz4.orc"), namesIn(root.resolve("t")));
            sinter.sql("SELECT id FROM range(0)").write(table());
            assertEquals(List.of(), read(sinter, "id"));
        }
    }

    @OnBothBackends
    void keepsEveryPartitionValueInsideItsFolder(String backend) {
        List<String> texts =
                List.of("../../x", "a=b/c%41", "__HIVE_DEFAULT_PARTITION__", "x._COPYING_", ".", "new\nline");
        try (Sinter sinter = sinter(backend)) {
            sinter.withParameters(List.of(texts))
                    .sql("SELECT id, if(id % 20 = 0, NULL, date_from_unix_date(int(id % 20))) AS day, text"
                            + " FROM range(60) LATERAL VIEW explode(?) AS text")
                    .write(table().withPartitionColumns("text", "DAY"));
            assertEquals(List.of("t"), namesIn(root));
            assertEquals(Set.copyOf(texts), Set.copyOf(read(sinter, "text")));
            assertEquals(
                    List.of(360L),
                    read(sinter, "count_if(day <=> if(id % 20 = 0, NULL, date_from_unix_date(int(id % 20))))"));
        }
    }

    @OnBothBackends
    void aFailureLeavesTheOldDataWhole(String backend) {
        try (Sinter sinter = sinter(backend)) {
            sinter.sql("SELECT 1 AS id").write(table());
            assertRefused(
                    "PATH_ALREADY_EXISTS",
                    "exists",
                    () -> sinter.sql("SELECT 2").write(table().withOverwrite(false)));
            assertRefused(
                    "DIVIDE_BY_ZERO",
                    "",
                    () -> sinter.sql("SELECT 1 DIV (id - 9000) AS id FROM range(9999)")
                            .write(table()));
            assertRefused(
                    "TASK_WRITE_FAILED",
                    "Cannot write",
                    () -> sinter.sql("SELECT id, repeat('x', 100 * int(id)) AS name FROM range(5)")
                            .write(table().withPartitionColumns("name")));
            assertRefused(
                    "INVALID_OPTIONS",
                    "no option codec",
                    () -> sinter.sql("SELECT 2").write(table().withOption("codec", "x")));
            assertRefused(
                    "ALL_PARTITION_COLUMNS_NOT_ALLOWED",
                    "",
                    () -> sinter.sql("SELECT 2 AS a").write(table().withPartitionColumns("a")));
            assertEquals(List.of(1), read(sinter, "id"));
            assertEquals(List.of("t"), namesIn(root));
        }
    }

    @OnBothBackends
    void replacesOnlyTheTablesOwnData(String backend) throws IOException {
        Path table = root.resolve("t");
        try (Sinter sinter = sinter(backend)) {
            sinter.sql("SELECT 1 AS id").write(table());
            sinter.sql("SELECT 2 AS id").write(Output.folder(root.resolve("other.orc")));
            Files.createSymbolicLink(table.resolve("link"), root.resolve("other.orc"));
            Files.writeString(table.resolve("_notes"), "mine");
            Files.setPosixFilePermissions(table, PosixFilePermissions.fromString("rwx------"));

            sinter.sql("SELECT sum(id) AS id FROM orc.`" + table + "`").write(table());
            assertEquals(List.of(3L), read(sinter, "id"));
            assertEquals(List.of(".sinter-lock", "_SUCCESS", "_notes", "part.zstd.orc"), namesIn(table));
            assertEquals(List.of("_SUCCESS", "part.zstd.orc"), namesIn(root.resolve("other.orc")));
            assertEquals("rwx------", PosixFilePermissions.toString(Files.getPosixFilePermissions(table)));

            Files.createDirectory(table.resolve("_delta_log"));
            for (Output output : List.of(table(), Output.folder(table.resolve("p=1")))) {
                assertRefused(
                        "UNSUPPORTED_FEATURE",
                        "Delta",
                        () -> sinter.sql("SELECT 1 AS id").write(output));
            }
        }
    }
}
