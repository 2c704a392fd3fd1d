package org.example.application;

import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.UserFunction;
import dev.sinter.types.StructType;
import java.nio.file.Path;
import java.util.List;

/** Takes an ORC file and the names of backends, and prints one line for each backend. */
public final class Main {
    public record Order(long id, List<String> tags) {}

    private Main() {}

    public static long twice(long value) {
        return 2 * value;
    }

    public static void main(String[] arguments) throws NoSuchMethodException {
        UserFunction twice = UserFunction.ofMethod("twice", Main.class.getMethod("twice", long.class));
        for (String backend : List.of(arguments).subList(1, arguments.length)) {
            try (Sinter sinter = Sinter.builder().backend(backend).function(twice).build()) {
                String sql = "SELECT twice(id) AS id, transform(tags, t -> to_json(array(t))) AS tags FROM input";
                Order order = sinter.transform(StructType.ofRecord(Order.class), sql)
                        .newEvaluator()
                        .evaluateToRecords(new Order(21, List.of("a")), Order.class)
                        .get(0);
                System.out.println(order + " " + firstProduct(sinter, Path.of(arguments[0])));
            }
        }
    }

    private static Object firstProduct(Sinter sinter, Path orders) {
        try {
            sinter.register("orders", orders);
            return sinter.sql("SELECT items[0].product FROM orders LIMIT 1").execute().toList().get(0).get(0);
        } catch (SinterException e) {
            return e.condition();
        }
    }
}
