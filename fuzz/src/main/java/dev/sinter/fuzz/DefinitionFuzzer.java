package dev.sinter.fuzz;

import dev.sinter.Sinter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The input is the stored definition of a table. */
public final class DefinitionFuzzer {
    private static final Path WAREHOUSE = Path.of("fuzz/target/warehouse");
    private static final Path DEFINITION = WAREHOUSE.resolve("t/.sinter-table.sql");
    private static final Sinter SINTER = Sinter.builder()
            .allowChanges(true)
            .set("spark.sql.warehouse.dir", WAREHOUSE.toString())
            .build();
    private static final List<String> SEEDS = List.of(
            "(a INT DEFAULT 1 + 1 COMMENT 'x', b ARRAY<STRUCT<c: VARCHAR(2)>>, p DATE) USING parquet PARTITIONED BY (p)",
            "(`a b` CHAR(3)) USING csv OPTIONS (sep ';') COMMENT 'it''s' TBLPROPERTIES ('k' = 'v')");

    private DefinitionFuzzer() {}

    public static void fuzzerInitialize(String[] arguments) throws IOException {
        Corpus corpus = new Corpus(arguments);
        for (String seed : SEEDS) {
            Files.deleteIfExists(DEFINITION);
            SINTER.run("CREATE TABLE t " + seed);
            corpus.add(Files.readAllBytes(DEFINITION));
        }
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        Files.write(DEFINITION, input);
        Verdict.accepts(() -> SINTER.run("DESCRIBE EXTENDED t; SHOW CREATE TABLE t; TABLE t"));
    }
}
