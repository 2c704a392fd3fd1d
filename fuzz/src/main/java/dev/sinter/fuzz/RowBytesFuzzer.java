package dev.sinter.fuzz;

import dev.sinter.Evaluator;
import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The input is one byte that chooses a shape, and then a row's bytes, which are wrapped and also evaluated. */
public final class RowBytesFuzzer {
    private static final Sinter SINTER = Sinter.create();

    private static final List<Shape> SHAPES = List.of(
            Shape.of(
                    "true a, 1Y b, 2S c, 3 d, 4L e, 1.5F f, 2.5D g, 'é text' h, X'00FF' i, CAST(NULL AS STRING) j",
                    "SELECT NOT a, b + c + d + e, f * g, upper(h), length(h), reverse(h), substr(h, 2, 3), hex(i), j || h"),
            Shape.of(
                    "12.34 a, 12345678901234567890.123 b, DATE '2024-02-29' c, TIMESTAMP '2024-02-29 01:02:03' d,"
                            + " TIMESTAMP_NTZ '1969-01-01 00:00:00' e, INTERVAL 1 DAY f, INTERVAL 2 MONTH g",
                    "SELECT a * b, b / a, round(b, 1), year(c), hour(d), e + f, c + g"),
            Shape.of(
                    "array(1, NULL, 3) a, array('x', NULL, 'yz') b, array(array(1.5D), NULL, array()) c, array(1E20BD) d",
                    "SELECT a[1], size(b), sort_array(b), flatten(c), array_distinct(a), array_max(d), a < array(1), concat(b, b)",
                    "SELECT posexplode(c)"),
            Shape.of(
                    "map('k', 1, 'l', NULL) a, map(1, array('v'), 2, NULL) b",
                    "SELECT a['l'], map_keys(a), map_values(b), map_entries(b), transform_values(a, (k, v) -> v + 1)",
                    "SELECT explode(b)"),
            Shape.of(
                    "named_struct('s', 'x', 't', named_struct('u', 1E20BD)) a,"
                            + " array(named_struct('n', 1, 'm', map('k', array('v'))), NULL) b",
                    "SELECT a.t.u, a = a, b.n, b[0].m['k'][0], filter(b, e -> e.n > 0)",
                    "SELECT inline(b)"));

    /** A sound row, and evaluators that between them copy, print and take apart all of such a row. */
    private record Shape(Row sample, List<Evaluator> evaluators) {
        static Shape of(String columns, String... selects) {
            Row sample = SINTER.sql("SELECT " + columns).execute().toList().get(0);
            List<String> whole = List.of("SELECT *", "SELECT string(struct(*))", "SELECT to_json(struct(*))");
            return new Shape(
                    sample,
                    Stream.concat(whole.stream(), Arrays.stream(selects))
                            .map(select -> SINTER.transform(sample.schema(), select + " FROM input")
                                    .newEvaluator())
                            .toList());
        }
    }

    private RowBytesFuzzer() {}

    public static void fuzzerInitialize(String[] arguments) throws IOException {
        Corpus corpus = new Corpus(arguments);
        for (int i = 0; i < SHAPES.size(); i++) {
            byte[] row = SHAPES.get(i).sample().toBytes();
            corpus.add(
                    ByteBuffer.allocate(1 + row.length).put((byte) i).put(row).array());
        }
    }

    public static void fuzzerTestOneInput(byte[] input) {
        if (input.length == 0) {
            return;
        }
        Shape shape = SHAPES.get(Byte.toUnsignedInt(input[0]) % SHAPES.size());
        byte[] bytes = Arrays.copyOfRange(input, 1, input.length);
        StructType schema = shape.sample().schema();
        Verdict.accepts(() -> read(SINTER.wrap(schema, ByteBuffer.wrap(bytes))));
        for (Evaluator evaluator : shape.evaluators()) {
            Verdict.accepts(() -> evaluator.evaluate(bytes).forEach(RowBytesFuzzer::read));
        }
    }

    private static void read(Row row) {
        Row copy = row.copy();
        if (!row.equals(copy)
                || row.hashCode() != copy.hashCode()
                || !row.toString().equals(copy.toString())) {
            throw new AssertionError("A row differs from its copy: " + row);
        }
    }
}
