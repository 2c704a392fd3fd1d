package dev.sinter.connector.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.Output;
import dev.sinter.Sinter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Spark's own readers give back what Sinter writes as text. It is here because only these tests have Spark. */
@Timeout(300)
class WrittenTextTest {
    private static final String ATOMS = """
            id, id % 3 = 0 AS flag, tinyint(id % 9) AS tiny, smallint(-id) AS small, nullif(int(id), 7) AS `odd.name`,
            float(id / 3) AS f, if(id = 77, double('NaN'), if(id = 78, double('-inf'), id % 5 * -0.5E9D)) AS d,
            cast(id / -8 AS decimal(9, 3)) AS d9, cast((id % 50 - 9) * 1E25BD AS decimal(38, 4)) AS d38,
            '#é😀,"\\\\' || id AS text, date_add(DATE '1582-09-01', int(id)) AS day,
            timestamp_millis((id - 20) * 99999999999) AS instant, TIMESTAMP_NTZ '0001-01-01 01:02:03.456' AS clock,
            INTERVAL '1-2' YEAR TO MONTH AS months, INTERVAL '-3 01:02:03.456789' DAY TO SECOND AS span""";

    /** What only a file that its ending chose keeps in CSV. */
    private static final String EXACT = ", ' a\\nb ' AS padded, timestamp_micros(id) AS micros";

    private static final String NESTED = """
            , unhex(hex(id % 4 * 85)) AS bytes, NULL AS nothing, '' AS blank, map(string(id), array(DATE '2024-01-02')) AS pairs,
            if(id % 7 = 0, NULL, named_struct('a', slice(array(array(id, NULL), NULL, array()), 1, int(id % 4)))) AS nested""";

    @TempDir
    Path folder;

    @Test
    void readsEveryTypeBack() throws IOException {
        try (Sinter sinter = Sinter.builder()
                        .set("spark.sql.session.timeZone", "UTC")
                        .build();
                SparkSession spark = LocalSpark.start(folder)) {
            Engines both = new Engines(sinter, spark);
            both.check(ATOMS, named("csv", "gzip"), "csv", Map.of());
            both.check(ATOMS + NESTED, named("json", "zstd"), "json", Map.of());
            both.check("' é\\t' || id AS value", named("text", "none"), "text", Map.of());
            both.check(
                    ATOMS + EXACT,
                    Output.file(folder.resolve("rows.csv")),
                    "csv",
                    Map.of("header", "true", "multiLine", "true", "escape", "\""));
            both.check(ATOMS + EXACT + NESTED, Output.file(folder.resolve("rows.jsonl.gz")), "json", Map.of());
        }
    }

    private Output named(String format, String codec) {
        return Output.folder(folder.resolve(format)).withFormat(format).withOption("compression", codec);
    }

    private record Engines(Sinter sinter, SparkSession spark) {
        void check(String columns, Output output, String format, Map<String, String> options) {
            String sql = "SELECT " + columns + " FROM range(100)";
            sinter.sql(sql).write(output);
            Dataset<Row> expected = spark.sql(sql);
            Dataset<Row> read = spark.read()
                    .format(format)
                    .schema(expected.schema())
                    .options(options)
                    .load(output.path().toString());
            assertEquals(
                    expected.collectAsList(),
                    read.collectAsList(),
                    output.path().toString());
        }
    }
}
