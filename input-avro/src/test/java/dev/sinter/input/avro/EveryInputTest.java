package dev.sinter.input.avro;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.Input;
import dev.sinter.Query;
import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.Transform;
import dev.sinter.avro.AvroSchemas;
import dev.sinter.types.StructType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.util.Utf8;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * One random value gives the same results as a map, a record, JSON, Avro and row bytes, and as a table in a query.
 * {@code -Dsinter.test.seeds=5000} tries more values.
 */
public class EveryInputTest {
    public record Item(String sku, Integer qty, Double price) {}

    @SuppressWarnings("ArrayRecordComponent") // No two are compared.
    public record Event(
            Long id,
            String name,
            Boolean flag,
            Float ratio,
            BigDecimal amount,
            BigDecimal huge,
            LocalDate day,
            Instant seen,
            byte[] blob,
            List<Item> items,
            Item best,
            List<Double> weights,
            List<List<String>> tags,
            Map<String, Long> counts,
            Map<String, Item> bySku) {}

    private static final Schema AVRO = new Schema.Parser().parse("""
            {"type": "record", "name": "Event", "fields": [
              {"name": "id", "type": ["null", "long"]},
              {"name": "name", "type": ["string", "null"]},
              {"name": "flag", "type": ["null", "boolean"]},
              {"name": "ratio", "type": ["null", "float"]},
              {"name": "amount", "type": ["null", {"type": "bytes", "logicalType": "decimal", "precision": 9, "scale": 2}]},
              {"name": "huge", "type": ["null", {"type": "bytes", "logicalType": "decimal", "precision": 30, "scale": 4}]},
              {"name": "day", "type": ["null", {"type": "int", "logicalType": "date"}]},
              {"name": "seen", "type": ["null", {"type": "long", "logicalType": "timestamp-micros"}]},
              {"name": "blob", "type": ["null", "bytes"]},
              {"name": "items", "type": ["null", {"type": "array", "items": ["null", {"type": "record", "name": "Item", "fields": [
                {"name": "sku", "type": ["null", "string"]},
                {"name": "qty", "type": ["null", "int"]},
                {"name": "price", "type": ["null", "double"]}]}]}]},
              {"name": "best", "type": ["null", "Item"]},
              {"name": "weights", "type": ["null", {"type": "array", "items": ["null", "double"]}]},
              {"name": "tags", "type": ["null", {"type": "array", "items": ["null", {"type": "array", "items": ["null", "string"]}]}]},
              {"name": "counts", "type": ["null", {"type": "map", "values": ["null", "long"]}]},
              {"name": "bySku", "type": ["null", {"type": "map", "values": ["null", "Item"]}]}]}""");

    private static final StructType SCHEMA = AvroSchemas.toStruct(AVRO);

    private static final List<String> STATEMENTS = """
            SELECT * FROM input
            SELECT id DIV best.qty AS a, upper(name) AS b, NOT flag AS c, ratio * 2 AS d, amount + huge AS e, day + 1 AS f, hour(seen) AS g, hex(blob) AS h FROM input
            SELECT counts[name] AS a, counts['a'] AS b, bySku[best.sku].price AS c, size(counts) AS d, map_contains_key(counts, 'é') AS e, bySku[upper(name)] AS f FROM input
            SELECT aggregate(items, 0D, (a, i) -> a + i.qty * i.price) AS a, filter(items, i -> i.sku = name) AS b, items.sku AS c, try_element_at(items, -1) AS d FROM input
            SELECT zip_with(weights, items, (w, i) -> w * i.price) AS a, sort_array(weights) AS b, array_max(weights) AS c, reverse(weights) AS d FROM input
            SELECT flatten(tags) AS a, transform(tags, t -> array_join(t, name)) AS b, exists(tags, t -> array_contains(t, best.sku)) AS c FROM input
            SELECT id, name, k, v, concat(name, k) AS joined FROM input LATERAL VIEW OUTER explode(bySku) AS k, v WHERE flag OR name > 'a'
            SELECT transform_values(counts, (k, v) -> concat(k, name)) AS a, map_entries(bySku) AS b, map_filter(counts, (k, v) -> v > 0)[name] AS c FROM input
            SELECT coalesce(name, best.sku, 'none') AS a, if(flag, best, get(items, 0)) AS b, CASE name WHEN 'a' THEN name ELSE best.sku END AS c, binary(name) AS d FROM input
            SELECT struct(name, best, array(name, best.sku) AS both) AS a, to_json(struct(name, items, counts)) AS b, hash(items, name, blob) AS c, name IN ('a', 'b') AS d FROM input
            SELECT name, sku, total FROM input, LATERAL (SELECT sku, sum(qty) AS total FROM inline(items) GROUP BY sku ORDER BY sku)
            """.lines().toList();

    private final Random random = new Random();

    @ParameterizedTest
    @ValueSource(strings = {"bytebuddy", "janino"})
    void allGiveTheSameResults(String backend) {
        try (Sinter sinter = Sinter.builder().backend(backend).threads(1).build()) {
            // With one backend, the code is cut into tiny methods.
            Sinter compiler = backend.equals("bytebuddy") ? sinter.with("sinter.codegen.methodBytes", "200") : sinter;
            List<Transform> transforms = STATEMENTS.stream()
                    .map(sql -> compiler.transform(SCHEMA, sql))
                    .toList();
            Transform copy = sinter.transform(SCHEMA, "SELECT * FROM input");
            Transform print = sinter.expression(
                    SCHEMA, "to_json(struct(*), map('timestampFormat', 'yyyy-MM-dd\\'T\\'HH:mm:ss.SSSSSSXXX'))");
            for (int seed = 0; seed < Integer.getInteger("sinter.test.seeds", 60); seed++) {
                random.setSeed(seed * 7919L);
                Event event = event();
                Row row = copy.evaluate(event).get(0);
                sinter.register("input", SCHEMA, List.of(event));
                Map<String, Object> inputs = Map.of(
                        "record",
                        event,
                        "map",
                        row.toMap(),
                        "bytes",
                        row.toBytes(),
                        "JSON",
                        Input.json((String) print.value(event)),
                        "Avro",
                        toAvro(row, AVRO));
                for (int i = 0; i < transforms.size(); i++) {
                    Query query = sinter.sql(STATEMENTS.get(i));
                    compare(transforms.get(i), query, inputs, "seed " + seed + ", " + STATEMENTS.get(i));
                }
            }
        }
    }

    private static void compare(Transform transform, Query query, Map<String, Object> inputs, String which) {
        Object rows = outcome(() -> query.execute().toList());
        Object maps = outcome(
                () -> plain(query.execute().toList().stream().map(Row::toMap).toList()));
        inputs.forEach((kind, input) -> {
            assertEquals(rows, outcome(() -> transform.evaluate(input)), kind + ", " + which);
            assertEquals(maps, outcome(() -> plain(transform.evaluateToMaps(input))), kind + " to maps, " + which);
        });
    }

    private static Object outcome(Supplier<Object> work) {
        try {
            return work.get();
        } catch (SinterException error) {
            assertEquals("DIVIDE_BY_ZERO", error.condition(), error.getMessage());
            return error.getMessage();
        }
    }

    /** Returns a value that compares by the content of its bytes, and by the order of its maps. */
    private static Object plain(Object value) {
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> Arrays.asList(entry.getKey(), plain(entry.getValue())))
                    .toList();
        } else if (value instanceof List<?> list) {
            return list.stream().map(EveryInputTest::plain).toList();
        }
        return value instanceof byte[] bytes ? ByteBuffer.wrap(bytes) : value;
    }

    private static Object toAvro(Object value, Schema given) {
        Schema schema = given.isUnion() ? Unions.merged(given) : given;
        if (value instanceof Row row) {
            GenericRecord record = new GenericData.Record(schema);
            schema.getFields().forEach(field -> record.put(field.pos(), toAvro(row.get(field.pos()), field.schema())));
            return record;
        } else if (value instanceof List<?> list) {
            return new GenericData.Array<>(
                    schema,
                    list.stream()
                            .map(each -> toAvro(each, schema.getElementType()))
                            .toList());
        } else if (value instanceof Map<?, ?> map) {
            Map<Object, Object> entries = new LinkedHashMap<>();
            map.forEach((key, inner) -> entries.put(new Utf8((String) key), toAvro(inner, schema.getValueType())));
            return entries;
        } else if (value instanceof BigDecimal decimal) {
            return ByteBuffer.wrap(decimal.unscaledValue().toByteArray());
        } else if (value instanceof LocalDate day) {
            return (int) day.toEpochDay();
        } else if (value instanceof Instant time) {
            return time.getEpochSecond() * 1_000_000 + time.getLong(ChronoField.MICRO_OF_SECOND);
        }
        return value instanceof String text
                ? new Utf8(text)
                : value instanceof byte[] bytes ? ByteBuffer.wrap(bytes) : value;
    }

    private Event event() {
        return new Event(
                maybe(random::nextLong),
                maybe(this::text),
                maybe(random::nextBoolean),
                maybe(random::nextFloat),
                maybe(() -> BigDecimal.valueOf(random.nextInt(-999_999, 999_999), 2)),
                maybe(() -> new BigDecimal(new BigInteger(90, random).negate(), 4)),
                maybe(() -> LocalDate.ofEpochDay(random.nextInt(-30_000, 30_000))),
                maybe(() -> Instant.EPOCH.plus(random.nextLong() >> 13, ChronoUnit.MICROS)),
                maybe(() -> ("b" + text()).getBytes(StandardCharsets.UTF_8)),
                list(this::item),
                maybe(this::item),
                list(this::number),
                list(() -> list(this::text)),
                map(() -> random.nextLong(-9, 9)),
                map(this::item));
    }

    private Item item() {
        return new Item(maybe(this::text), maybe(() -> random.nextInt(-1, 9)), maybe(this::number));
    }

    private String text() {
        List<String> texts = List.of(
                "a",
                "A",
                "b",
                "",
                "é",
                "\"\\\n",
                "😀",
                "a text of more than sixteen bytes, ü",
                "k" + random.nextInt(30));
        return texts.get(Math.min(random.nextInt(12), texts.size() - 1));
    }

    private double number() {
        return random.nextInt(9) == 0 ? Double.NaN : random.nextInt(9) == 0 ? -0.0 : random.nextGaussian();
    }

    private <T> T maybe(Supplier<T> value) {
        return random.nextInt(6) == 0 ? null : value.get();
    }

    private <T> List<T> list(Supplier<T> element) {
        return maybe(() ->
                Stream.generate(() -> maybe(element)).limit(random.nextInt(5)).toList());
    }

    private <T> Map<String, T> map(Supplier<T> value) {
        Map<String, T> map = new HashMap<>();
        for (int left = random.nextInt(24); left > 0; left--) {
            map.put(text(), maybe(value));
        }
        return maybe(() -> map);
    }
}
