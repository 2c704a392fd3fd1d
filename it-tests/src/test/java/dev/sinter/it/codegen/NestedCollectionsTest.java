package dev.sinter.it.codegen;

import static dev.sinter.it.Rows.firstColumn;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Evaluator;
import dev.sinter.Sinter;
import dev.sinter.UserFunction;
import dev.sinter.it.OnBothBackends;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntSupplier;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Each function on collections, nested in itself: its code must grow in proportion, and compute an argument once. */
class NestedCollectionsTest {
    private static final Pattern METHOD_BYTES = Pattern.compile(": (\\d+) bytes");

    /** Each takes the array of ints {@code #} to another. {@code n} is an int. */
    private static final List<String> OF_ARRAYS = """
            array_insert(#, n, n)
            array_append(#, n)
            array_prepend(#, n)
            concat(#, array(n))
            concat(array(n), #)
            nullif(reverse(#), array(n))
            transform(array_repeat(concat(#, array(n)), 1), x -> slice(concat(x, x), 1, 3))[0]
            aggregate(array(n), #, (s, x) -> s, s -> slice(concat(s, s), 2, 3))
            flatten(array_repeat(array_append(#, n), 1))
            array_repeat(struct(array_append(#, n) AS f), 1).f[0]
            array_insert(array(array(n)), 1, array_append(#, n))[0]
            slice(#, n, 9)
            filter(#, x -> x > 0)
            array_compact(array_remove(#, -n))
            sort_array(array_sort(#))
            array_sort(#, (x, y) -> nvl(y - x, 0))
            array_distinct(array_union(#, array(n)))
            array_except(array_intersect(#, array(n, 2)), array(0))
            transform(#, x -> x + n)
            zip_with(#, array(n), (x, y) -> x)
            arrays_zip(array(n), reverse(#))['1']
            array(array_min(array(array_max(#), n)))
            sequence(size(#), array_size(array(n)))
            array(cardinality(#), n)
            array(int(array_position(#, n)), int(array_contains(array(n), n)))
            array(int(arrays_overlap(#, array(n))))
            array(int(exists(#, x -> forall(array(n), y -> x = y))))
            array(reduce(#, 0, (s, x) -> x))
            array(element_at(array(get(#, 0)), 1), try_element_at(array(n), n))
            cast(split(array_join(cast(# AS array<string>), ',', '0'), ',') AS array<int>)
            cast(regexp_extract_all(concat_ws(',', cast(# AS array<string>)), '([0-9]+)') AS array<int>)
            from_json(to_json(#), 'array<int>')
            array(hash(#), size(json_object_keys('{}')))
            greatest(coalesce(#, array(n)), array(n))
            sort_array(shuffle(#, 1))
            cast(to_variant_object(#) AS array<int>)
            cast(flatten(sentences(array_join(cast(# AS array<string>), ' '))) AS array<int>)
            cast(xpath(concat('<a>', array_join(cast(# AS array<string>), '-'), '</a>'), 'b') AS array<int>)
            cast(vector_normalize(cast(# AS array<float>), 1F) AS array<int>)
            array(int(vector_norm(cast(# AS array<float>)) + vector_l2_distance(array(1F), array(2F))))
            array(int(vector_inner_product(array(float(size(#))), array(vector_cosine_similarity(array(1F), array(2F))))))
            map_keys(map_from_arrays(array_distinct(#), NULL))
            map_values(map(n, #))[0]""".lines().toList();

    /** Each takes the map of ints {@code #} to another. */
    private static final List<String> OF_MAPS = """
            map_concat(#, map_filter(map(n, n), (k, v) -> k < 0))
            map_filter(#, (k, v) -> v > 0)
            transform_keys(#, (k, v) -> k + n)
            transform_values(#, (k, v) -> v + n)
            map_zip_with(#, map(n, n), (k, v, w) -> v)
            map_from_entries(reverse(map_entries(#)))
            map(n, int(map_contains_key(#, n)))
            cast(cast(# AS map<string, string>) AS map<int, int>)
            cast(str_to_map(substr(translate(to_json(#), '"}', ''), 2)) AS map<int, int>)""".lines().toList();

    private static String nested(String template, int levels, String innermost) {
        String[] around = template.split("#", 2);
        return around[0].repeat(levels) + innermost + around[1].repeat(levels);
    }

    private static int codeBytes(Sinter sinter, String expression) {
        String explained = (String) firstColumn(sinter, "EXPLAIN CODEGEN SELECT " + expression + " FROM t")
                .get(0);
        return METHOD_BYTES
                .matcher(explained)
                .results()
                .mapToInt(match -> Integer.parseInt(match.group(1)))
                .sum();
    }

    @Test
    void everyFunctionOnCollectionsIsHere() {
        String templates = OF_ARRAYS + " " + OF_MAPS;
        try (Sinter sinter = Sinter.create()) {
            List<Object> missing = firstColumn(sinter, "SHOW FUNCTIONS").stream()
                    .filter(name -> !Pattern.compile("\\b" + Pattern.quote(name + "("))
                            .matcher(templates)
                            .find())
                    .filter(name -> {
                        String usage = firstColumn(sinter, "DESCRIBE FUNCTION '" + name + "'")
                                .toString();
                        return Pattern.compile("[( ](array|map)(<|\\.\\.\\.|\\)| or)")
                                        .matcher(usage)
                                        .find()
                                && !usage.contains("-> rows");
                    })
                    // Aggregates do not nest, and nor does what is read from a sketch.
                    .filter(name -> !name.toString()
                            .matches("approx_.*|kll_.*|.*_sketch_agg.*|collect_.*|percentile.*|vector_(avg|sum)"))
                    .toList();
            assertEquals(List.of("array_agg", "histogram_numeric", "max_by", "min_by"), missing);
        }
    }

    /** The size of the code tree is the same for every backend. */
    @Test
    void codeGrowsInProportionToTheNesting() {
        try (Sinter sinter = Sinter.create()) {
            sinter.register("t", StructType.parse("n INT, a ARRAY<INT>, m MAP<INT, INT>"), List.of());
            for (List<String> templates : List.of(OF_ARRAYS, OF_MAPS)) {
                for (String template : templates) {
                    String column = templates == OF_ARRAYS ? "a" : "m";
                    int shallow = codeBytes(sinter, nested(template, 10, column));
                    int deep = codeBytes(sinter, nested(template, 30, column));
                    assertTrue(deep < 4 * shallow, template + " grew from " + shallow + " to " + deep + " bytes");
                }
            }
        }
    }

    @OnBothBackends
    void nestedCallsGiveWhatTheyGiveOneByOneAndComputeTheirArgumentOnce(String backend) {
        AtomicInteger calls = new AtomicInteger();
        UserFunction counted = UserFunction.ofLambda(
                        "counted", List.of(), DataType.INT, (IntSupplier) calls::incrementAndGet)
                .nondeterministic();
        try (Sinter sinter = Sinter.builder().backend(backend).function(counted).build()) {
            OF_ARRAYS.forEach(
                    template -> check(sinter, template, "ARRAY<INT>", "array(counted(), 3)", List.of(1, 3), calls));
            OF_MAPS.forEach(
                    template -> check(sinter, template, "MAP<INT, INT>", "map(2, counted())", Map.of(2, 1), calls));
        }
    }

    private static void check(
            Sinter sinter, String template, String type, String lazy, Object start, AtomicInteger calls) {
        int levels = 6;
        StructType schema = StructType.parse("n INT, given " + type);
        Evaluator step =
                sinter.expression(schema, template.replace("#", "given")).newEvaluator();
        Object expected = start;
        for (int level = 0; level < levels; level++) {
            expected = step.value(Arrays.asList(1, expected));
        }
        calls.set(0);
        Evaluator whole =
                sinter.expression(schema, nested(template, levels, lazy)).newEvaluator();
        assertEquals(expected, whole.value(Arrays.asList(1, null)), template);
        assertTrue(calls.get() <= 1, template + " made " + calls + " calls");
    }
}
