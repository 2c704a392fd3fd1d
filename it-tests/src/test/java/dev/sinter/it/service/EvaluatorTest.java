package dev.sinter.it.service;

import static dev.sinter.Functions.col;
import static dev.sinter.it.Rows.assertRefused;
import static dev.sinter.it.Rows.firstColumn;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Evaluator;
import dev.sinter.Plan;
import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.Transform;
import dev.sinter.it.Fixtures;
import dev.sinter.it.OnBothBackends;
import dev.sinter.types.StructType;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

public class EvaluatorTest {
    public enum Size {
        SMALL,
        LARGE
    }

    public record Item(String sku, int quantity, double price) {}

    public record Order(long id, Size size, List<Item> items, Map<String, String> notes, Optional<String> coupon) {}

    public record Line(long id, Item item, List<Long> counts) {}

    private static final StructType ORDERS = StructType.ofRecord(Order.class);
    private static final Order ORDER = new Order(
            7,
            Size.LARGE,
            List.of(new Item("pen", 2, 1.5), new Item("ink", 5, 4)),
            Map.of("gift", "yes"),
            Optional.empty());
    private static final String TOTALS = "SELECT e.quantity * e.price + id FROM input LATERAL VIEW explode(items) AS e";

    @OnBothBackends
    void everyKindOfInputGivesTheSameRows(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            Row row = sinter.transform(ORDERS, "SELECT * FROM input")
                    .newEvaluator()
                    .evaluate(ORDER)
                    .get(0);
            byte[] bytes = row.toBytes();
            ByteBuffer offHeap = ByteBuffer.allocateDirect(bytes.length + 3)
                    .position(3)
                    .put(bytes)
                    .position(3);
            List<Object> inputs = List.of(
                    ORDER,
                    row,
                    row.toMap(),
                    bytes,
                    offHeap,
                    ByteBuffer.wrap(bytes).asReadOnlyBuffer(),
                    sinter.wrap(ORDERS, offHeap),
                    new Object[] {7, null, ORDER.items(), null, null},
                    Map.of("ID", (short) 7, "items", new Object[] {
                        List.of("pen", 2, 1.5f), Map.of("quantity", 5, "price", 4)
                    }));
            Evaluator evaluator = sinter.transform(ORDERS, TOTALS).newEvaluator();
            for (Object input : inputs) {
                assertEquals(List.of(10.0, 27.0), firstColumn(evaluator.evaluate(input)), input.toString());
            }
            assertEquals(ORDER, row.toRecord(Order.class));
            assertEquals(
                    List.of(row),
                    sinter.transform(ORDERS, "SELECT * FROM input")
                            .newEvaluator()
                            .evaluate(bytes));
        }
    }

    @OnBothBackends
    void onlyThePathsThatAreReadAreTouched(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            Transform transform = sinter.transform(
                    "a STRUCT<x: INT, y: INT>, b ARRAY<INT>, c MAP<STRING, INT>, d ARRAY<STRUCT<p: INT, q: INT>>, e INT",
                    "SELECT a.x + size(b) + map_values(c)[0] + d[0].q FROM input");
            assertEquals(List.of("a.x", "b?", "c{value}", "d[].q"), transform.inputPaths());
            Object wrong = new Object();
            Map<String, Object> input = Map.of(
                    "a",
                    Map.of("x", 1, "y", wrong),
                    "b",
                    List.of(wrong),
                    "c",
                    Map.of(wrong, 10),
                    "d",
                    List.of(List.of(wrong, 100)),
                    "e",
                    wrong);
            assertEquals(112, transform.newEvaluator().value(input));
            assertNull(transform.newEvaluator().value(Map.of()));
        }
    }

    @OnBothBackends
    void anEvaluatorIsStillGoodAfterAnError(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            Evaluator evaluator = sinter.transform(
                            "n INT, xs ARRAY<INT>", "SELECT array('a', string(6 DIV n)), xs FROM input")
                    .newEvaluator();
            assertRefused("DIVIDE_BY_ZERO", "(line 1, column 28)", () -> evaluator.evaluate(Map.of("n", 0)));
            assertRefused(
                    "INVALID_EXTERNAL_TYPE",
                    "`xs[1]` is of type int, but its value is a java.lang.Long",
                    () -> evaluator.evaluate(Map.of("xs", List.of(1, 2L))));
            assertRefused("INVALID_EXTERNAL_TYPE", "java.lang.String", () -> evaluator.evaluate("no row"));
            assertRefused("MALFORMED_ROW", "", () -> evaluator.evaluate(new byte[8]));
            assertRefused(
                    "EVALUATOR_IN_USE",
                    "",
                    () -> evaluator.forEachReusedRow(Map.of(), row -> evaluator.evaluate(Map.of())));
            assertThrows(
                    IllegalStateException.class,
                    () -> evaluator.forEachReusedRow(Map.of(), row -> {
                        throw new IllegalStateException("the caller's own");
                    }));
            assertEquals(List.of(List.of("a", "3")), firstColumn(evaluator.evaluate(Map.of("n", 2))));
        }
    }

    @OnBothBackends
    void damagedBytesGiveRowsThatCanBeReadOrAnError(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            Evaluator copy = sinter.transform(ORDERS, "SELECT id, size, items, map_values(notes) FROM input")
                    .newEvaluator();
            byte[] sound = sinter.transform(ORDERS, "SELECT * FROM input")
                    .newEvaluator()
                    .evaluate(ORDER)
                    .get(0)
                    .toBytes();
            Random random = new Random(1);
            int refused = 0;
            for (int trial = 0; trial < 2000; trial++) {
                byte[] damaged = sound.clone();
                damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
                try {
                    Row row = copy.evaluate(damaged).get(0);
                    assertEquals(row, sinter.wrap(row.schema(), ByteBuffer.wrap(row.toBytes())));
                } catch (SinterException error) {
                    assertEquals("MALFORMED_ROW", error.condition(), error.getMessage());
                    refused++;
                }
            }
            assertTrue(refused > 100);
        }
    }

    @OnBothBackends
    void rowsComeAsMapsAndAsRecords(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            Evaluator evaluator = sinter.transform(
                            ORDERS, "SELECT id, items[0] AS item, items.quantity AS counts FROM input")
                    .newEvaluator();
            assertEquals(
                    List.of(new Line(7, ORDER.items().get(0), List.of(2L, 5L))),
                    evaluator.evaluateToRecords(ORDER, Line.class));
            assertEquals(
                    List.of(Map.of(
                            "id",
                            7L,
                            "item",
                            Map.of("sku", "pen", "quantity", 2, "price", 1.5),
                            "counts",
                            List.of(2, 5))),
                    evaluator.evaluateToMaps(ORDER));
            assertRefused(
                    "EXPRESSION_DECODING_FAILED",
                    "`id` is null",
                    () -> evaluator.evaluateToRecords(Map.of(), Line.class));
        }
    }

    @OnBothBackends
    void shortFormsAndPlans(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            assertEquals(
                    "large",
                    sinter.expression(ORDERS, "lower(size)").newEvaluator().value(ORDER));
            Evaluator gift = sinter.predicate(ORDERS, "notes['gift'] = 'yes'").newEvaluator();
            assertTrue(gift.test(ORDER));
            assertFalse(gift.test(Map.of()));
            assertEquals(
                    7L,
                    sinter.transform(ORDERS, Plan.table("input").select(col("id")))
                            .newEvaluator()
                            .value(ORDER));
            assertRefused("PARSE_SYNTAX_ERROR", "", () -> sinter.expression(ORDERS, "id FROM orders"));
            assertRefused(
                    "NOT_A_SINGLE_VALUE",
                    "2 rows",
                    () -> sinter.transform(ORDERS, TOTALS).newEvaluator().value(ORDER));
        }
    }

    @OnBothBackends
    void whatNeedsOtherRowsIsRefused(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            assertRefused("NOT_ROW_WISE", "AGGREGATE", () -> sinter.transform(ORDERS, "SELECT count(*) FROM input"));
            assertRefused("NOT_ROW_WISE", "LIMIT", () -> sinter.validate(ORDERS, "SELECT id FROM input LIMIT 1"));
            assertRefused("NOT_ROW_WISE", "no table", () -> sinter.transform(ORDERS, "SELECT 1"));
            assertRefused(
                    "TABLE_OR_VIEW_NOT_FOUND", "FROM input", () -> sinter.transform(ORDERS, "SELECT id FROM missing"));
            assertRefused(
                    "UNSUPPORTED_FEATURE",
                    "SELECT",
                    () -> sinter.transform(ORDERS, "SET spark.sql.ansi.enabled=false"));
        }
    }

    @OnBothBackends
    void manyThreadsCompileAndEvaluateAtOnce(String backend) {
        try (Sinter sinter = Fixtures.sinter(backend)) {
            IntStream.range(0, 64).parallel().forEach(n -> {
                Evaluator evaluator = sinter.expression(ORDERS, "concat(id, '-', " + n % 8 + ")")
                        .newEvaluator();
                for (long id = 0; id < 200; id++) {
                    assertEquals(id + "-" + n % 8, evaluator.value(Map.of("id", id)));
                }
            });
            assertEquals(8, sinter.cacheStatistics().size());
        }
    }

    @OnBothBackends
    void twoThreadsNeverGetEachOthersValues(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            Evaluator shared =
                    sinter.expression(StructType.parse("n INT"), "n % 2 = 1").newEvaluator();
            List<CompletableFuture<Void>> threads = IntStream.of(0, 1)
                    .mapToObj(n -> CompletableFuture.runAsync(
                            () -> {
                                for (int call = 0; call < 30_000; call++) {
                                    try {
                                        assertEquals(
                                                n == 1,
                                                call % 2 == 0 ? shared.value(List.of(n)) : shared.test(List.of(n)));
                                    } catch (SinterException refused) {
                                        assertEquals("EVALUATOR_IN_USE", refused.condition());
                                    }
                                }
                            },
                            task -> new Thread(task).start()))
                    .toList();
            threads.forEach(CompletableFuture::join);
        }
    }

    @OnBothBackends
    void nothingOfTheLastCallIsKept(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            Transform transform = sinter.transform("s STRING", "SELECT s, regexp_extract(s, '(a+)') FROM input");
            List<Evaluator> evaluators = List.of(transform.newEvaluator(), transform.newEvaluator());
            List<WeakReference<?>> given = callOnce(evaluators.get(0), evaluators.get(1));
            for (int attempt = 0; attempt < 10 && !given.stream().allMatch(held -> held.refersTo(null)); attempt++) {
                System.gc();
            }
            given.forEach(held -> assertNull(held.get()));
            evaluators.forEach(evaluator ->
                    assertEquals(1, evaluator.evaluate(List.of("b")).size()));
        }
    }

    private static List<WeakReference<?>> callOnce(Evaluator first, Evaluator second) {
        Row row = first.evaluate(List.of("banana")).get(0);
        byte[] input = ByteBuffer.allocate(24)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(0)
                .putLong(16L << 32 | 1)
                .put((byte) 'a')
                .array();
        Consumer<Row> consumer = new ArrayList<Row>()::add;
        second.forEachReusedRow(input, consumer);
        return List.of(new WeakReference<>(row), new WeakReference<>(input), new WeakReference<>(consumer));
    }

    @OnBothBackends
    void textIsNoRow(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            for (int columns : new int[] {1, 2, 3, 64, 70}) {
                StructType schema = StructType.parse(IntStream.range(0, columns)
                        .mapToObj(i -> "c" + i + " BIGINT")
                        .collect(Collectors.joining(", ")));
                Evaluator evaluator = sinter.expression(schema, "c0").newEvaluator();
                for (String start : List.of("{\"c0\": 1}", "[1, 2]", " {}", "\n\n", "\uFEFF{}", "@")) {
                    for (int length : new int[] {800, 803}) {
                        byte[] text =
                                Arrays.copyOf((start + " ".repeat(length)).getBytes(StandardCharsets.UTF_8), length);
                        assertRefused("MALFORMED_ROW", "from_json", () -> evaluator.value(text));
                        assertRefused("MALFORMED_ROW", "from_json", () -> evaluator.value(ByteBuffer.wrap(text)));
                        assertRefused("MALFORMED_ROW", "", () -> sinter.wrap(schema, ByteBuffer.wrap(text)));
                    }
                }
            }
        }
    }

    public record Visit(long userId, Page landingPage) {}

    public record Page(String pageUrl) {}

    public record Twins(int userId, int user_Id) {}

    @OnBothBackends
    void aRecordMatchesNamesWithUnderscoresAndLacksNoField(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            StructType schema = StructType.parse(
                    "user_id BIGINT, landing_page STRUCT<page_url: STRING, title: STRING>, _user_id BIGINT");
            Visit visit = new Visit(7, new Page("/a"));
            assertEquals(
                    List.of(visit),
                    sinter.transform(schema, "SELECT user_id, struct(landing_page.page_url) AS landing_page FROM input")
                            .newEvaluator()
                            .evaluateToRecords(visit, Visit.class));
            for (String missing : List.of("_user_id", "landing_page.title")) {
                Evaluator evaluator = sinter.expression(schema, missing).newEvaluator();
                assertRefused("FIELD_NOT_FOUND", missing.replace("landing_page.", ""), () -> evaluator.value(visit));
                assertNull(evaluator.value(Map.of()));
            }
            assertRefused("FIELD_NOT_FOUND", "_user_id", () -> sinter.register("visits", schema, List.of(visit)));
            Evaluator id = sinter.expression(schema, "user_id AS id").newEvaluator();
            assertRefused("FIELD_NOT_FOUND", "userId", () -> id.evaluateToRecords(visit, Visit.class));
            assertEquals(
                    3L,
                    id.value(sinter.sql("SELECT 3 AS userId").execute().toList().get(0)));
            assertEquals(2L, id.value(new Twins(1, 2)));
            assertRefused(
                    "AMBIGUOUS_REFERENCE_TO_FIELDS",
                    "user_Id",
                    () -> sinter.expression(StructType.parse("u_serid INT"), "u_serid")
                            .newEvaluator()
                            .value(new Twins(1, 2)));
        }
    }

    @OnBothBackends
    void anExpressionIsTestedByItsValue(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            Evaluator large = sinter.expression(ORDERS, "id > 5").newEvaluator();
            assertTrue(large.test(ORDER));
            assertFalse(large.test(Map.of("id", 1)));
            assertFalse(large.test(Map.of()));
            assertRefused(
                    "DATATYPE_MISMATCH",
                    "bigint",
                    () -> sinter.expression(ORDERS, "id").newEvaluator().test(ORDER));
            assertTrue(sinter.transform(ORDERS, "SELECT false FROM input")
                    .newEvaluator()
                    .test(ORDER));
        }
    }
}
