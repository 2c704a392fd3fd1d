import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.Sinter;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

public class DailyRevenueTest {
    public record Item(String product, int quantity, BigDecimal price) {}

    public record Order(long id, LocalDate day, List<Item> items) {}

    @Test
    void sumsOneDayWithoutItsRefunds() throws IOException {
        LocalDate day = LocalDate.of(2025, 3, 1);
        Item tea = new Item("tea", 2, new BigDecimal("6.25"));
        Item mug = new Item("mug", 1, new BigDecimal("12.00"));
        List<Order> orders = List.of(
                new Order(1, day, List.of(tea, mug)),
                new Order(2, day, List.of(tea)),
                new Order(3, day, List.of(mug)),
                new Order(4, day.plusDays(1), List.of(mug)));

        try (Sinter sinter = Sinter.builder().allowChanges(true).build()) {
            sinter.register("orders", Order.class, orders);
            sinter.register("refunds", Path.of("src/test/resources/refunds.jsonl"));

            sinter.with("day", day.toString()).run(Files.readString(Path.of("daily_revenue.sql")));

            String report = "SELECT concat_ws(' ', day, product, amount) FROM reports.revenue ORDER BY product";
            assertEquals(
                    List.of("2025-03-01 mug 12.00", "2025-03-01 tea 25.00"),
                    sinter.sql(report).execute().toList().stream()
                            .map(row -> row.getString(0))
                            .toList());
        }
    }
}
