package dev.sinter.it.files;

import static dev.sinter.it.Rows.assertRefused;
import static dev.sinter.it.Rows.firstColumn;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.Query;
import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;

class FileStatementsTest {
    @TempDir
    Path folder;

    private static Sinter sinter(String backend) {
        return Sinter.builder()
                .backend(backend)
                .allowPaths(true)
                .allowChanges(true)
                .build();
    }

    /** {@code @} stands for the folder. */
    private void run(Sinter sinter, String sql) {
        sinter.sql(sql.replace("@", folder.toString())).execute().close();
    }

    private String view(Sinter sinter, String columns, String options) {
        run(sinter, "CREATE OR REPLACE TEMP VIEW v " + columns + " USING orc OPTIONS (" + options + ")");
        return sinter.sql("SELECT * FROM v").execute().toList().stream()
                .map(Row::toMap)
                .toList()
                .toString();
    }

    @OnBothBackends
    void aViewTakesSparksOptionsAndDeclaredColumns(String backend) throws IOException {
        try (Sinter sinter = sinter(backend)) {
            run(sinter, "INSERT OVERWRITE DIRECTORY '@/t/p=01' USING orc OPTIONS (compression 'zlib') SELECT 1 AS id");
            run(
                    sinter,
                    "INSERT OVERWRITE LOCAL DIRECTORY USING ORC OPTIONS (path = 'file:@/t/p=02') SELECT 2 AS id, 'x' AS s");
            Files.setLastModifiedTime(Fixtures.files(folder.resolve("t/p=01")).get(1), FileTime.fromMillis(0));
            String first = "[{id=1, p=1}]";

            assertEquals("[{id=1, s=null, p=1}, {id=2, s=x, p=2}]", view(sinter, "", "path '@/t'"));
            assertEquals("[{id=1, p=1}, {id=2, p=2}]", view(sinter, "", "PATH '@/t', MERGESCHEMA false"));
            assertEquals(first, view(sinter, "", "path '@/t/p=01', basePath '@/t/'"));
            assertEquals(first, view(sinter, "", "path '@/t/*1/*.orc', 'basePath' '@'"));
            assertEquals(first, view(sinter, "", "path '@/t', pathGlobFilter '*.zlib.orc'"));
            assertEquals(first, view(sinter, "", "path '@/t', modifiedBefore '1970-01-01T02:00:01', timeZone '+2:00'"));
            assertEquals("[{id=2, s=x, p=2}]", view(sinter, "", "path '@/t', modifiedAfter '2000-01-01T00:00:00'"));
            assertEquals("[{id=1, s=null}, {id=2, s=x}]", view(sinter, "", "path '@/t', recursiveFileLookup true"));
            assertEquals(
                    "[{more=null, id=1.0, p=01}, {more=null, id=2.0, p=02}]",
                    view(sinter, "(p STRING, more ARRAY<INT>, id DOUBLE)", "path '@/t'"));
            assertEquals("[]", view(sinter, "(id INT)", "path '@/t', pathGlobFilter 'none'"));
        }
    }

    @OnBothBackends
    void anOrcCharThatIsDeclaredAStringLosesItsPadding(String backend) {
        try (Sinter sinter = Sinter.builder()
                .backend(backend)
                .allowPaths(true)
                .allowChanges(true)
                .build()) {
            sinter.run("CREATE TEMP VIEW t (id INT, c STRING, a ARRAY<STRING>) USING orc OPTIONS (path '"
                    + Fixtures.ORC.resolve("layouts/char_hive") + "')");
            assertEquals(List.of(1, 2), firstColumn(sinter, "SELECT id FROM t WHERE c = 'ab' ORDER BY id"));
            assertEquals(
                    List.of(false), firstColumn(sinter, "SELECT any(e LIKE '% ') FROM t LATERAL VIEW explode(a) AS e"));
        }
    }

    @OnBothBackends
    void refusesWhatItCannotFollow(String backend) {
        try (Sinter sinter = sinter(backend)) {
            run(sinter, "INSERT OVERWRITE DIRECTORY '@/t' USING orc SELECT 'a' AS id");
            Map.of(
                            "mergeSchemas true", "no option mergeSchemas",
                            "mergeSchema 1", "true or false",
                            "ignoreCorruptFiles true", "never leaves",
                            "modifiedAfter 'today or so'", "Give a time",
                            "basePath '@/t/..', recursiveFileLookup 'yes'", "true or false")
                    .forEach((option, said) ->
                            assertRefused("INVALID_OPTIONS", said, () -> view(sinter, "", "path '@/t', " + option)));
            assertRefused("FAILED_READ_FILE", "column id is string", () -> view(sinter, "(id INT)", "path '@/t'"));
            Map.of(
                            "CREATE TEMP VIEW V USING orc OPTIONS (path '@/t')", "TEMP_TABLE_OR_VIEW_ALREADY_EXISTS",
                            "CREATE TEMP VIEW w USING orc OPTIONS (path '@/t', PATH '@')", "DUPLICATE_KEY",
                            "CREATE TEMP VIEW w (a INT, A INT) USING orc OPTIONS (path '@/t')", "COLUMN_ALREADY_EXISTS",
                            "CREATE TEMP VIEW w USING nope OPTIONS (path '@/t')", "DATA_SOURCE_NOT_FOUND",
                            "CREATE TEMP VIEW w (id ARRAY<CHAR(3)>) USING orc OPTIONS (path '@/t')",
                                    "UNSUPPORTED_FEATURE",
                            "CREATE TEMP VIEW w USING orc OPTIONS (path '@/u')", "PATH_NOT_FOUND",
                            "INSERT OVERWRITE DIRECTORY '' USING orc SELECT 1", "INVALID_OPTIONS",
                            "INSERT OVERWRITE DIRECTORY 'lake://bucket/t' USING orc SELECT 1", "UNSUPPORTED_FEATURE",
                            "INSERT OVERWRITE DIRECTORY '@/t' STORED AS textfile SELECT 1", "UNSUPPORTED_FEATURE")
                    .forEach((sql, condition) -> assertRefused(condition, "", () -> run(sinter, sql)));
        }
    }

    @OnBothBackends
    void changesNeedTheBuildersLeaveAndARun(String backend) {
        String insert = "INSERT OVERWRITE DIRECTORY '@/t' USING orc SELECT 1";
        try (Sinter reader = Sinter.builder().backend(backend).allowPaths(true).build();
                Sinter pathless =
                        Sinter.builder().backend(backend).allowChanges(true).build();
                Sinter writer = sinter(backend)) {
            for (String sql : List.of(insert, "CREATE TEMP VIEW v USING orc OPTIONS (path '@')")) {
                assertRefused("CHANGES_NOT_ALLOWED", "allowChanges", () -> run(reader, sql));
                assertRefused("PATH_ACCESS_DENIED", "allowPaths", () -> run(pathless, sql));
            }
            assertEquals(
                    Query.Kind.INSERT,
                    writer.sql(insert.replace("@", folder.toString())).kind());
            assertEquals(List.of(), Fixtures.files(folder));
        }
    }
}
