package dev.sinter.benchmarks.workload;

import static dev.sinter.benchmarks.workload.Statements.listed;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A statement that a service applies to Java maps: the columns of its input, its select list, and a maker of inputs. */
public record MapWorkload(String name, String ddl, String selectList, Function<Random, Map<String, ?>> input) {
    public static List<MapWorkload> all() {
        return List.of(
                new MapWorkload("A small event with an array of items", """
                        id BIGINT, country STRING, amount DOUBLE,
                        items ARRAY<STRUCT<sku: STRING, qty: INT, price: DOUBLE>>, attrs MAP<STRING, STRING>
                        """, """
                        id, upper(country) AS c, aggregate(items, 0D, (a, i) -> a + i.qty * i.price) AS total,
                        attrs['channel'] = 'web' AS web, amount * 2 AS twice
                        """, MapWorkload::event),
                features("200 features", 200, 1),
                features("2,000 features, half of them absent", 2000, 0.5),
                new MapWorkload(
                        "Two `float[]` of 768, for their dot product",
                        "a ARRAY<FLOAT>, b ARRAY<FLOAT>",
                        "aggregate(zip_with(a, b, (x, y) -> x * y), 0D, (s, v) -> s + v) AS dot",
                        random -> Map.of("a", vector(768, random), "b", vector(768, random))),
                new MapWorkload(
                        "One key of a map with 1,000 entries",
                        "key BIGINT, scores MAP<BIGINT, DOUBLE>",
                        "scores[key] AS score",
                        random -> Map.of("key", random.nextLong(2000), "scores", scores(1000, random))));
    }

    /** Returns inputs that are the same every time. */
    public List<Map<String, ?>> inputs(int count) {
        Random random = new Random(1);
        return IntStream.range(0, count)
                .<Map<String, ?>>mapToObj(n -> input.apply(random))
                .toList();
    }

    private static Map<String, ?> event(Random random) {
        Map<String, Object> event = new HashMap<>();
        event.put("id", random.nextLong());
        event.put("country", "p" + random.nextInt(9));
        event.put("amount", random.nextDouble());
        event.put(
                "items",
                IntStream.rangeClosed(0, random.nextInt(6))
                        .mapToObj(n -> new HashMap<>(Map.of("sku", "s" + n, "qty", n, "price", random.nextDouble())))
                        .toList());
        event.put(
                "attrs",
                new HashMap<>(Map.of("channel", random.nextBoolean() ? "web" : "app", "os", "ios", "test", "b")));
        return event;
    }

    private static MapWorkload features(String name, int count, double sharePresent) {
        List<String> forms = List.of("coalesce(%s, 0) * 2", "if(%s > 0.5, 1D, 0D)", "least(%s, 0.9D)");
        return new MapWorkload(
                name,
                listed(count, ", ", n -> feature(n) + " DOUBLE"),
                listed(count, ", ", n -> forms.get(n % forms.size()).formatted(feature(n)) + " AS f" + n),
                random -> {
                    Map<String, Double> features = new HashMap<>();
                    for (int n = 0; n < count; n++) {
                        if (random.nextDouble() < sharePresent) {
                            features.put(feature(n), random.nextDouble());
                        }
                    }
                    return features;
                });
    }

    /** Each call makes a new string, as the parser of a request would. */
    private static String feature(int n) {
        return "amount_sum_" + n + "d";
    }

    private static float[] vector(int length, Random random) {
        float[] vector = new float[length];
        for (int i = 0; i < length; i++) {
            vector[i] = random.nextFloat();
        }
        return vector;
    }

    private static Map<Long, Double> scores(int count, Random random) {
        Map<Long, Double> scores = new HashMap<>();
        for (long key = 0; key < count; key++) {
            scores.put(key, random.nextDouble());
        }
        return scores;
    }
}
