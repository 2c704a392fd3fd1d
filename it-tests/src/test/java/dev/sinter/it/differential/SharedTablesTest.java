package dev.sinter.it.differential;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.sinter.it.OnBothBackends;
import dev.sinter.it.Outcome;
import dev.sinter.it.conformance.RecordedCase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Sinter and live Spark load one table in turns, and each reads what the other wrote. */
@EnabledIfSystemProperty(named = "spark.command", matches = ".+")
class SharedTablesTest {
    private static final String ROWS =
            "SELECT id, id * 1.25, array(string(id), NULL), named_struct('at', timestamp_seconds(id)), get(array('a/b=c', 'é %', NULL), int(id % 3)), int(id % 2) FROM range(";

    @OnBothBackends
    void eachReadsTheOthersWrites(String backend, @TempDir Path folder) throws IOException {
        try (SparkProcess spark = new SparkProcess(System.getProperty("spark.command"), folder.resolve("spark.log"))) {
            for (String format : List.of("parquet", "orc", "json")) {
                String table = "shared_" + format;
                String create =
                        "CREATE TABLE %s (id BIGINT, amount DECIMAL(12,2), tags ARRAY<STRING>, seen STRUCT<at: TIMESTAMP>, kind STRING, half INT) USING %s PARTITIONED BY (kind, half) LOCATION '%s'"
                                .formatted(table, format, folder.resolve(format));
                String dynamic = "SET spark.sql.sources.partitionOverwriteMode=dynamic";
                String prelude = create + ";" + dynamic + ";";
                List.of(create, dynamic).forEach(spark::answer);
                int count = 30;
                for (String insert : List.of("INTO", "OVERWRITE")) {
                    sinter(backend, prelude + "INSERT " + insert + " " + table + " " + ROWS + count + ")");
                    assertSameRows(spark, table, sinter(backend, prelude + "TABLE " + table));
                    count /= 4;
                    assertFalse(spark.answer("INSERT " + insert + " " + table + " " + ROWS + count + ")")
                            .failed());
                    assertSameRows(spark, table, sinter(backend, prelude + "TABLE " + table));
                }
            }
        }
    }

    private static void assertSameRows(SparkProcess spark, String table, Answer actual) {
        spark.answer("MSCK REPAIR TABLE " + table);
        Answer expected = spark.answer("TABLE " + table);
        assertFalse(expected.rows().isEmpty(), expected::toString);
        assertEquals(
                Optional.empty(), RecordedCase.rowDifference(expected.types(), false, expected.rows(), actual.rows()));
    }

    private static Answer sinter(String backend, String script) {
        Outcome outcome = Outcome.ofSinter("--format=json", "--backend=" + backend, script);
        assertEquals(0, outcome.status(), outcome.err());
        List<String> lines = outcome.out().lines().toList();
        return Answer.parse(lines.get(lines.size() - 1));
    }
}
