import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The same test on a local Spark, to compare their times. */
public class DailyRevenueTest {
    private static final String ORDERS =
            "id BIGINT, day DATE, items ARRAY<STRUCT<product: STRING, quantity: INT, price: DECIMAL(38, 18)>>";

    @Test
    void sumsOneDayWithoutItsRefunds(@TempDir Path warehouse) throws IOException {
        LocalDate day = LocalDate.of(2025, 3, 1);
        Row tea = RowFactory.create("tea", 2, new BigDecimal("6.25"));
        Row mug = RowFactory.create("mug", 1, new BigDecimal("12.00"));
        List<Row> orders = List.of(
                RowFactory.create(1L, day, List.of(tea, mug)),
                RowFactory.create(2L, day, List.of(tea)),
                RowFactory.create(3L, day, List.of(mug)),
                RowFactory.create(4L, day.plusDays(1), List.of(mug)));

        try (SparkSession spark = SparkSession.builder()
                .master("local[*]")
                .config("spark.ui.enabled", "false")
                .config("spark.driver.host", "localhost")
                .config("spark.sql.warehouse.dir", warehouse.toString())
                .getOrCreate()) {
            spark.createDataFrame(orders, StructType.fromDDL(ORDERS)).createOrReplaceTempView("orders");
            spark.read().json("src/test/resources/refunds.jsonl").createOrReplaceTempView("refunds");

            spark.conf().set("day", day.toString());
            for (String statement :
                    Files.readString(Path.of("daily_revenue.sql")).split(";\\R")) {
                spark.sql(statement);
            }

            String report = "SELECT concat_ws(' ', day, product, amount) FROM reports.revenue ORDER BY product";
            assertEquals(
                    List.of("2025-03-01 mug 12.00", "2025-03-01 tea 25.00"),
                    spark.sql(report).collectAsList().stream()
                            .map(row -> row.getString(0))
                            .toList());
        }
    }
}
