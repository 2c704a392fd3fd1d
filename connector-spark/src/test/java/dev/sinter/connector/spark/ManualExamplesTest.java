package dev.sinter.connector.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples of {@code docs/spark.md}, which are excerpts of this file. */
@Timeout(300)
class ManualExamplesTest {
    private static final List<String> UNITS = List.of("[coffee,7]", "[grinder,1]", "[honey,2]", "[mug,5]", "[tea,4]");

    private static ExtendedSpark local;
    private static SparkSession spark;

    private final String orders =
            Path.of("../examples/orders.orc").toAbsolutePath().normalize().toString();

    @BeforeAll
    static void start(@TempDir Path folder) {
        local = new ExtendedSpark(folder);
        spark = local.newSession("default");
    }

    @AfterAll
    static void stop() {
        local.close();
    }

    @Test
    void theExtension() {
        Dataset<Row> units = spark.read()
                .orc(orders)
                .selectExpr("inline(items)")
                .groupBy("product")
                .sum("quantity");
        List<Row> rows = units.collectAsList();
        String report = SinterExtension.explain(units);
        assertEquals(UNITS, sorted(rows));
        ExtendedSpark.assertRuns(report, List.of("Scan"));
    }

    @Test
    void theSource() {
        Dataset<Row> lines = spark.read()
                .format("sinter")
                .option("sql", "SELECT id, inline(items) FROM input")
                .load(orders);
        assertUnits(lines);
    }

    @Test
    void aTableOfTheSource() {
        spark.conf().set("orders", orders);
        spark.sql("""
                CREATE TABLE lines USING sinter
                OPTIONS (path '${orders}', sql 'SELECT id, inline(items) FROM input')
                """);
        assertUnits(spark.table("lines"));
    }

    @Test
    void aStatementOverADataset() {
        Dataset<Row> lines = SinterDatasets.transform(spark.read().orc(orders), "SELECT id, inline(items) FROM input");
        assertUnits(lines);
    }

    private static void assertUnits(Dataset<Row> lines) {
        assertEquals(UNITS, sorted(lines.groupBy("product").sum("quantity").collectAsList()));
    }

    private static List<String> sorted(List<Row> rows) {
        return rows.stream().map(Row::toString).sorted().toList();
    }
}
