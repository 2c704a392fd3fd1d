package dev.sinter.it.job;

import static dev.sinter.it.Rows.assertRefused;
import static dev.sinter.it.Rows.firstColumn;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.Sinter;
import dev.sinter.it.ChildJvm;
import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import dev.sinter.it.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

class WarehouseTest {
    @TempDir
    Path root;

    private Sinter.Builder builder(String backend) {
        return Sinter.builder()
                .backend(backend)
                .allowChanges(true)
                .set("spark.sql.warehouse.dir", root.resolve("w").toString());
    }

    @OnBothBackends
    void anotherProcessFindsTablesWithTheirSchemas(String backend) throws Exception {
        try (Sinter sinter = builder(backend).build()) {
            sinter.run("""
         CREATE DATABASE shop;
         CREATE TABLE shop.empty (`a b` VARCHAR(3) COMMENT 'it''s; short', n INT DEFAULT 4, day STRING)
           USING csv PARTITIONED BY (day)""");
        }
        Outcome outcome = Outcome.of(
                ChildJvm.java(
                        ChildJvm.SINTER_MAIN,
                        "--backend=" + backend,
                        "--format=jsonl",
                        "--conf",
                        "spark.sql.warehouse.dir=" + root.resolve("w"),
                        "--database",
                        "shop",
                        "-e",
                        "INSERT INTO empty (`a b`, day) VALUES ('x', '007'); TABLE empty"),
                "");
        assertEquals(new Outcome(0, "{\"a b\":\"x\",\"n\":4,\"day\":\"007\"}\n", ""), outcome);
    }

    @OnBothBackends
    void readsDefinitionsOfVersion1AndRefusesLaterOnes(String backend) throws IOException {
        Path definition = Files.createDirectories(root.resolve("w/t")).resolve(".sinter-table.sql");
        String text = """
       -- Sinter definition, version 1
       CREATE TABLE `default`.`t` (`id` INT DEFAULT 3 COMMENT 'key', `p` DATE) USING parquet PARTITIONED BY (`p`)
       """;
        Files.writeString(definition, text);
        try (Sinter sinter = builder(backend).build()) {
            sinter.run("INSERT INTO t PARTITION (p = '2020-01-02') VALUES (DEFAULT)");
            assertEquals(List.of("3 2020-01-02"), firstColumn(sinter, "SELECT concat(id, ' ', p) FROM t"));
            Files.writeString(definition, text.replace("version 1", "version 2"));
            assertRefused("CORRUPTED_CATALOG_FILE", ".sinter-table.sql", () -> sinter.sql("TABLE t"));
        }
    }

    @OnBothBackends
    void aPartitionValueStaysInsideItsTable(String backend) throws IOException {
        List<String> values = List.of("..", "../../out", "/tmp", "a/b", "a\\b", "%2F", "x=y");
        try (Sinter sinter = builder(backend).build()) {
            sinter.run(
                    "CREATE TABLE t (id INT, p STRING) USING parquet PARTITIONED BY (p); INSERT INTO t PARTITION (p = '../static') VALUES (0); ALTER TABLE t ADD PARTITION (p = '../added')");
            sinter.withParameters(List.of(values)).run("INSERT INTO t SELECT 1, explode(?)");
            assertEquals(Set.copyOf(values), Set.copyOf(firstColumn(sinter, "SELECT p FROM t WHERE id = 1")));
            assertRefused(
                    "INVALID_SCHEMA_OR_RELATION_NAME", "", () -> sinter.run("CREATE TABLE `../u` (id INT) USING orc"));
        }
        try (Stream<Path> all = Files.walk(root)) {
            assertEquals(
                    List.of(root, root.resolve("w")),
                    all.filter(path -> !path.startsWith(root.resolve("w/t"))).toList());
        }
    }

    @OnBothBackends
    void changesNeedLeave(String backend) {
        try (Sinter writer = builder(backend).build();
                Sinter reader = builder(backend).allowChanges(false).build()) {
            writer.run("CREATE TABLE t USING orc AS SELECT 1 AS id");
            for (String change : List.of(
                    "INSERT INTO t VALUES (2)",
                    "TRUNCATE TABLE t",
                    "DROP TABLE t",
                    "ALTER TABLE t RENAME TO u",
                    "CREATE DATABASE d",
                    "CREATE TABLE u LIKE t",
                    "EXECUTE IMMEDIATE 'DROP TABLE t'")) {
                assertRefused("CHANGES_NOT_ALLOWED", "allowChanges", () -> reader.run(change));
            }
            assertEquals(List.of(1), firstColumn(reader, "TABLE t"));
        }
    }

    @OnBothBackends
    void writesStayInsideTheAllowedFolders(String backend) throws IOException {
        Path inside = Files.createDirectory(root.resolve("inside"));
        Path outside = Files.createDirectory(root.resolve("inside-not"));
        Files.createSymbolicLink(inside.resolve("link"), outside);
        try (Sinter sinter = builder(backend).allowPaths(List.of(inside)).build()) {
            for (Path path : List.of(
                    outside, inside.resolve("../inside-not"), inside.resolve("link"), inside.resolve("new/../link"))) {
                for (String form : List.of(
                        "CREATE TABLE t USING orc LOCATION '%s/t' AS SELECT 1 AS id",
                        "CREATE TABLE t (id INT) USING orc OPTIONS (path '%s/t')",
                        "CREATE DATABASE d LOCATION '%s/d'",
                        "INSERT OVERWRITE DIRECTORY '%s/o' USING csv SELECT 1")) {
                    assertRefused("PATH_ACCESS_DENIED", "", () -> sinter.run(form.formatted(path)));
                }
            }
            assertEquals(List.of(), Fixtures.files(outside));
            sinter.run("CREATE TABLE t USING orc LOCATION '" + inside + "/t' AS SELECT 1 AS id");
            assertEquals(List.of(1), firstColumn(sinter, "TABLE t"));
        }
    }

    @OnBothBackends
    void whatNeedsATableFormatIsRefusedByName(String backend) {
        try (Sinter sinter = builder(backend).build()) {
            sinter.run("CREATE TABLE t USING orc AS SELECT 1 AS id");
            assertRefused("UNSUPPORTED_FEATURE", "UPDATE", () -> sinter.run("UPDATE t SET id = 2"));
            assertRefused("UNSUPPORTED_FEATURE", "DELETE", () -> sinter.run("DELETE FROM t"));
            assertRefused(
                    "UNSUPPORTED_FEATURE",
                    "MERGE",
                    () -> sinter.run("MERGE INTO t USING t u ON t.id = u.id WHEN MATCHED THEN DELETE"));
        }
    }
}
