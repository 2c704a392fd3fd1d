package dev.sinter.it.service;

import static dev.sinter.it.Rows.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.sinter.Input;
import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.Transform;
import dev.sinter.it.OnBothBackends;
import dev.sinter.types.StructType;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What services pass to a transform, and what they do with its results. */
public class ServingTest {
    public static class Account {
        public final String owner = "ann";

        public long getUserId() {
            return 7;
        }

        public boolean isActive() {
            return true;
        }

        public String getBroken() {
            throw new IllegalStateException("not loaded");
        }
    }

    public enum Channel {
        WEB,
        APP
    }

    public record Holder(Row inner) {}

    @OnBothBackends
    void beansAndObjectsWithAnAccessor(String backend) {
        StructType schema = StructType.parse("user_id BIGINT, active BOOLEAN, owner STRING, broken STRING, other INT");
        try (Sinter sinter = Sinter.builder()
                .backend(backend)
                .accessor(Properties.class, Properties::getProperty)
                .build()) {
            assertEquals(
                    "7trueann",
                    sinter.expression(schema, "concat(user_id, active, owner)").value(new Account()));
            assertRefused(
                    "EXPRESSION_ENCODING_FAILED",
                    "not loaded",
                    () -> sinter.expression(schema, "broken").value(new Account()));
            assertRefused(
                    "FIELD_NOT_FOUND",
                    "no getter for the field `other`",
                    () -> sinter.expression(schema, "other").value(new Account()));

            Properties defaults = new Properties();
            defaults.setProperty("owner", "bob");
            Properties inherited = new Properties(defaults);
            assertEquals("bob", sinter.expression(schema, "owner").value(inherited));
            sinter.register("accounts", schema, List.of(inherited));
            assertEquals(
                    "bob",
                    sinter.sql("SELECT owner FROM accounts")
                            .execute()
                            .toList()
                            .get(0)
                            .get(0));
        }
    }

    @OnBothBackends
    void valuesOfOtherClasses(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            Transform transform = sinter.transform(
                    "s STRING, b BINARY, t TIMESTAMP, xs ARRAY<DOUBLE>",
                    "SELECT s, length(s), hex(b), t, array_max(xs) FROM input");
            Instant time = Instant.parse("2024-02-29T12:00:00.001Z");
            ByteBuffer bytes =
                    ByteBuffer.allocateDirect(3).put(new byte[] {1, 2, 3}).position(1);
            List<Object> expected = List.of("WEB", 3, "0203", time, 2.0);
            for (List<?> row : List.of(
                    List.of(CharBuffer.wrap("WEB"), bytes, time.atOffset(ZoneOffset.ofHours(2)), new double[] {1, 2}),
                    List.of(Channel.WEB, bytes, time.atZone(ZoneId.of("Asia/Tokyo")), new float[] {1, 2}),
                    List.of(Optional.of("WEB"), bytes, java.util.Date.from(time), Set.of(1, 2f)))) {
                assertEquals(
                        expected,
                        List.copyOf(transform.evaluateToMaps(row).get(0).values()));
            }
            Transform same = sinter.expression(transform.inputSchema(), "s");
            String text = "passed through";
            assertSame(text, same.value(Map.of("s", text)));
            assertEquals("a?", same.value(Map.of("s", "a\uD800")));
            assertRefused("INVALID_EXTERNAL_TYPE", "A null is no row", () -> same.value(null));
        }
    }

    @OnBothBackends
    void rarerTypesPassThrough(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            Row row = sinter.sql("""
                    SELECT 1Y AS a, -2S AS b, TIMESTAMP_NTZ '2024-01-02 03:04:05' AS c, INTERVAL '-1-2' YEAR TO MONTH AS d,
                           INTERVAL '3' DAY AS e, make_interval(1, 2, 3) AS f, parse_json('[1]') AS g, NULL AS h""").execute().toList().get(0);
            Transform same = sinter.transform(row.schema(), "SELECT * FROM input");
            assertEquals(List.of(row), same.evaluate(row.toMap()));
            assertEquals(List.of(row.toMap()), same.evaluateToMaps(row.toMap()));
            assertEquals(
                    "ab ",
                    sinter.expression(StructType.parse("s CHAR(3)"), "rpad(s, 3)")
                            .value(List.of("ab")));
        }
    }

    @OnBothBackends
    void collatedStringsKeepTheirCollation(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            Transform transform = sinter.transform(
                    "m MAP<STRING, INT>, s STRING COLLATE UTF8_LCASE, t STRING",
                    "SELECT s, s = 'A' AS same, array_distinct(array(s, upper(s))) AS once, collate(t, 'UTF8_LCASE') AS t, m[t] AS n FROM input");
            assertEquals(
                    "[{s=a, same=true, once=[a], t=B, n=null}]",
                    transform.evaluateToMaps(List.of(Map.of("b", 1), "a", "B")).toString());
        }
    }

    /** By reflection, as the tests' module does not read {@code java.sql}. */
    private static Object jdbc(String type, String text) throws ReflectiveOperationException {
        return Class.forName("java.sql." + type)
                .getMethod("valueOf", String.class)
                .invoke(null, text);
    }

    @OnBothBackends
    void jdbcTimesKeepWhatTheyShow(String backend) throws ReflectiveOperationException {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            Transform shown = sinter.expression(StructType.parse("d DATE, t TIMESTAMP"), "concat(d, ' ', t)");
            for (String day : List.of("2024-02-29", "1969-12-31", "1500-01-02")) {
                String time = day + " 01:02:03.000004";
                assertEquals(day + " " + time, shown.value(List.of(jdbc("Date", day), jdbc("Timestamp", time))));
            }
            Object day = jdbc("Date", "2024-02-29");
            assertRefused("INVALID_EXTERNAL_TYPE", "`t` is of type timestamp", () -> shown.value(List.of(day, day)));
        }
    }

    @OnBothBackends
    void aLookupFindsWhatSqlWould(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            Transform number = sinter.expression(StructType.parse("m MAP<BIGINT, INT>, k BIGINT"), "m[k]");
            Map<Object, Integer> mixed = new HashMap<>(Map.of(1L << 40, -1));
            IntStream.range(0, 100).forEach(n -> mixed.put(n, n));
            assertEquals(5, number.value(List.of(mixed, 5)));
            assertEquals(-1, number.value(List.of(mixed, 1L << 40)));
            assertNull(number.value(List.of(mixed, (1L << 32) + 5)));
            assertEquals(2, number.value(List.of(new TreeMap<>(Map.of(1, 2)), 1)));
            assertRefused("INVALID_EXTERNAL_TYPE", "`m.keys[0]`", () -> number.value(List.of(Map.of("1", 2), 1)));
            assertRefused("INVALID_EXTERNAL_TYPE", "`m.values[0]`", () -> number.value(List.of(Map.of(1L, "x"), 1)));
            assertRefused(
                    "DUPLICATED_MAP_KEY",
                    "`m`",
                    () -> sinter.expression(number.inputSchema(), "m").value(List.of(Map.of(1, 1, 1L, 2), 1)));

            Transform text = sinter.expression(StructType.parse("m MAP<STRING, INT>, k STRING"), "m[k]");
            Map<String, Integer> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
            headers.put("Host", 1);
            assertEquals(1, text.value(List.of(headers, "Host")));
            assertNull(text.value(List.of(headers, "host")));
            assertEquals(2, text.value(List.of(Map.of(Channel.APP, 2, "WEB", 3), "APP")));
            assertRefused(
                    "NULL_MAP_KEY", "`m.keys[0]`", () -> text.value(List.of(Collections.singletonMap(null, 1), "a")));
        }
    }

    @OnBothBackends
    void manyAlikeColumnsGiveWhatRowsGive(String backend) {
        List<String> types = List.of("DOUBLE", "BIGINT", "STRING");
        List<String> forms = List.of("%s", "coalesce(%s, c0)", "concat(%s, '-%d')", "if(%s IS NULL, %d, c1)");
        String schema = IntStream.range(0, 240)
                .mapToObj(n -> "c" + n + " " + types.get(n < 2 ? 1 : n % 3))
                .collect(Collectors.joining(", "));
        String columns = IntStream.range(0, 240)
                .mapToObj(n -> forms.get(n % 4).formatted("c" + n, n) + " AS f" + n)
                .collect(Collectors.joining(", "));
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            Transform transform = sinter.transform(schema, "SELECT " + columns + " FROM input");
            Random random = new Random(1);
            for (int trial = 0; trial < 20; trial++) {
                Map<String, Object> exact = new TreeMap<>();
                Map<String, Object> given = new HashMap<>();
                for (int n = 0; n < 240; n++) {
                    Object value = n >= 2 && n % 3 == 2 ? (Object) ("" + random.nextInt()) : (Object) random.nextInt();
                    if (random.nextBoolean()) {
                        exact.put("c" + n, value);
                        given.put((random.nextInt(20) < trial ? "C" : "c") + n, value);
                    }
                }
                assertEquals(
                        transform.evaluate(exact).get(0).toMap(),
                        transform.evaluateToMaps(given).get(0));
            }
            assertRefused(
                    "INVALID_EXTERNAL_TYPE",
                    "`c120` is of type double",
                    () -> transform.evaluateToMaps(Map.of("c120", "x")));
            assertRefused(
                    "AMBIGUOUS_REFERENCE_TO_FIELDS",
                    "could be the field `ab`",
                    () -> sinter.expression(StructType.parse("ab INT"), "ab").value(Map.of("Ab", 1, "aB", 2)));
        }
    }

    @OnBothBackends
    void fieldsOfAMapWhoseKeysAreOtherText(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            Map<Object, Object> given = new HashMap<>(Map.of(CharBuffer.wrap("c1"), 1, DayOfWeek.MONDAY, 2, "c3", 4));
            for (int width : List.of(4, 100)) {
                List<String> names = IntStream.range(0, width)
                        .mapToObj(n -> n == 0 ? "monday" : "c" + n)
                        .toList();
                StructType schema = StructType.parse(String.join(" INT, ", names) + " INT");
                String sum = "coalesce(" + String.join(", 0) + coalesce(", names) + ", 0)";
                assertEquals(7, sinter.expression(schema, sum).value(given));
            }
        }
    }

    @OnBothBackends
    void resultsAreOrdinaryMaps(String backend) throws IOException, ClassNotFoundException {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            Transform transform = sinter.transform("n INT", "SELECT n AS a, n + 1 AS b, struct(n) AS inner FROM input");
            Map<String, Object> map = transform.evaluateToMaps(List.of(1)).get(0);
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
                out.writeObject(map);
            }
            assertEquals(map, new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject());
            map.replaceAll((name, value) -> name.equals("a") ? 5 : value);
            map.keySet().removeIf(name -> name.equals("b"));
            map.put("c", 3);
            assertEquals("{a=5, inner={n=1}, c=3}", map.toString());
            assertEquals(
                    1,
                    transform
                            .evaluateToRecords(List.of(1), Holder.class)
                            .get(0)
                            .inner()
                            .get(0));
            assertRefused(
                    "AMBIGUOUS_REFERENCE_TO_FIELDS",
                    "`n`",
                    () -> sinter.transform("n INT", "SELECT n, n FROM input").evaluateToMaps(List.of(1)));
        }
    }

    @OnBothBackends
    void jsonAndSeveralRowsAtOnce(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            Transform transform = sinter.transform("n INT, unread INT", "SELECT 6 DIV n AS q FROM input");
            byte[] bytes = "{\"unread\": \"x\", \"n\": 3}".getBytes(StandardCharsets.UTF_8);
            List<?> rows = List.of(
                    Input.json("{'n': 1}"), Map.of("n", 2), Input.json(bytes), Input.json(ByteBuffer.wrap(bytes)));
            assertEquals(
                    "[{q=6}, {q=3}, {q=2}, {q=2}]",
                    transform.evaluateToMaps(Input.all(rows)).toString());
            for (String text : List.of("", "null", "[]", "{\"n\": 1", "{\"n\": \"one\"}")) {
                assertRefused(
                        "MALFORMED_RECORD_IN_PARSING",
                        "is not a JSON object",
                        () -> transform.evaluate(Input.json(text)));
            }
            Input second = Input.all(List.of(Map.of("n", 1), Map.of("n", 0)));
            assertRefused("DIVIDE_BY_ZERO", "In the row at index 1", () -> transform.evaluate(second));
            assertRefused("DIVIDE_BY_ZERO", "(line 1, column 10)", () -> transform.evaluate(second));
        }
    }

    @OnBothBackends
    void aTransformServesManyThreadsAndNestedCalls(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            Transform transform = sinter.expression(StructType.parse("n INT"), "concat('n', n)");
            IntStream.range(0, 24)
                    .mapToObj(thread -> CompletableFuture.runAsync(
                            () -> IntStream.range(0, 2_000)
                                    .forEach(n ->
                                            assertEquals("n" + (thread + n), transform.value(List.of(thread + n)))),
                            task -> new Thread(task).start()))
                    .toList()
                    .forEach(CompletableFuture::join);
            transform.forEachReusedRow(
                    List.of(1), row -> assertEquals("n2n1", transform.value(List.of(2)) + row.getString(0)));
        }
    }

    @OnBothBackends
    void guardsBoundOneCall(String backend) {
        StructType schema = StructType.parse("n INT");
        try (Sinter sinter =
                Sinter.builder().backend(backend).memoryBudget(1 << 20).build()) {
            for (String select : List.of(
                    "length(repeat('x', n) || n)",
                    "explode(sequence(1, n))",
                    "transform(sequence(1, n), x -> x + 1)")) {
                Transform transform = sinter.transform(schema, "SELECT " + select + " FROM input");
                assertRefused("MEMORY_BUDGET_EXCEEDED", "evaluation", () -> transform.evaluate(List.of(2_000_000)));
                assertRefused(
                        "MEMORY_BUDGET_EXCEEDED", "evaluation", () -> transform.evaluateToMaps(List.of(2_000_000)));
                for (int call = 0; call < 20; call++) {
                    assertFalse(transform.evaluate(List.of(2_000)).isEmpty());
                }
            }
        }
        try (Sinter sinter = Sinter.builder()
                .backend(backend)
                .timeout(Duration.ofMillis(300))
                .build()) {
            Transform slow = sinter.expression(
                    schema, "aggregate(sequence(1, n), 0L, (a, x) -> aggregate(sequence(x, n), a, (b, y) -> b + 1))");
            assertRefused("QUERY_CANCELLED", "timeout of 300 ms", () -> slow.value(List.of(3_000_000)));
            assertEquals(3L, slow.value(List.of(2)));
        }
    }
}
