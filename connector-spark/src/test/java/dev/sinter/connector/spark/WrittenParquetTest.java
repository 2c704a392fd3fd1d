package dev.sinter.connector.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.Output;
import dev.sinter.Sinter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Spark's own reader gives back what Sinter writes as Parquet. It is here because only these tests have Spark. */
@Timeout(300)
class WrittenParquetTest {
    private static final String ROWS = """
            SELECT id, id % 3 = 0 AS flag, tinyint(id % 9) AS tiny, smallint(-id) AS small, int(id) AS `odd.name`,
              float(id / 3) AS f, if(id = 77, double('NaN'), id % 5 * -0.5D) AS d, cast(id / -8 AS decimal(9, 3)) AS d9,
              cast(id AS decimal(18, 2)) AS d18, cast((id % 50 - 9) * 1E25BD AS decimal(38, 4)) AS d38,
              repeat('é', 40) || id AS text, unhex(hex(id % 4 * 85)) AS bytes, date_add(DATE '1582-09-01', int(id)) AS day,
              timestamp_micros((id - 200) * 99999999999999) AS instant, TIMESTAMP_NTZ '0001-01-01 01:02:03.456789' AS clock,
              INTERVAL '1-2' YEAR TO MONTH AS months, INTERVAL '-3' HOUR AS hours, NULL AS nothing,
              if(id % 7 = 0, NULL, named_struct('a', slice(array(array(id, NULL), NULL, array()), 1, int(id % 4)))) AS nested,
              map(string(id % 2), array(INTERVAL 1 DAY), 'none', NULL) AS pairs
            FROM range(600)""";

    /** Spark skips by the statistics, the dictionaries and the page indexes for these. */
    private static final List<String> FILTERS = List.of(
            "true",
            "id BETWEEN 290 AND 330",
            "d > 1",
            "d38 < 0",
            "text > repeat('é', 40) || '598'",
            "tiny = 4",
            "day < DATE '1582-10-10'");

    @Test
    void readsEveryTypeBack(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("rows.parquet");
        try (Sinter sinter = Sinter.create();
                SparkSession spark = LocalSpark.start(folder)) {
            sinter.sql(ROWS)
                    .write(Output.file(file)
                            .withOption("parquet.page.row.count.limit", "100")
                            .withOption("parquet.block.row.count.limit", "300"));
            Dataset<Row> expected = spark.sql(ROWS);
            Dataset<Row> read = spark.read().parquet(file.toString());
            assertEquals(expected.schema().catalogString(), read.schema().catalogString());
            for (String filter : FILTERS) {
                assertEquals(
                        expected.where(filter).collectAsList(),
                        read.where(filter).collectAsList(),
                        filter);
            }
        }
    }
}
