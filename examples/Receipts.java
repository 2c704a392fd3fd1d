import dev.sinter.Result;
import dev.sinter.Row;
import dev.sinter.Sinter;
import java.nio.file.Path;
import java.util.List;

/**
 * Walks nested values: a struct is a {@link Row}, and an array is a {@link List}. After a build, run it from the
 * project's root with {@code java -cp 'cli/target/modules/*' examples/Receipts.java}.
 */
public class Receipts {
    public static void main(String[] arguments) {
        try (Sinter sinter = Sinter.create()) {
            sinter.register("orders", Path.of("examples/orders.orc"));
            try (Result orders =
                    sinter.sql("SELECT * FROM orders WHERE size(items) > 0").execute()) {
                orders.forEach(Receipts::print);
            }
        }
    }

    private static void print(Row order) {
        Row customer = (Row) order.get("customer");
        System.out.printf("Order %s for %s, %s%n", order.get("id"), customer.get("name"), order.get("placed"));
        for (Object element : (List<?>) order.get("items")) {
            Row item = (Row) element;
            Object price = item.get("price") == null ? "an unknown price" : item.get("price");
            System.out.printf("  %s x %s at %s%n", item.get("quantity"), item.get("product"), price);
        }
    }
}
