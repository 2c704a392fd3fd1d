package dev.sinter.fuzz;

import dev.sinter.Evaluator;
import dev.sinter.Sinter;
import dev.sinter.Variant;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The input is the size of a variant's metadata in one byte, the metadata, and the value. */
public final class VariantFuzzer {
    private static final Sinter SINTER = Sinter.create();
    private static final List<Evaluator> EVALUATORS = Stream.of(
                    "to_json(v)",
                    "schema_of_variant(v)",
                    "is_valid_variant(v)",
                    "v:a[1].b",
                    "try_cast(v AS map<string, array<variant>>)",
                    "try_cast(v AS struct<a: array<string>, c: decimal(20, 2), d: timestamp>)")
            .map(sql -> SINTER.expression(StructType.parse("v VARIANT"), sql).newEvaluator())
            .toList();
    private static final List<String> SEEDS = List.of(
            "parse_json('{\"a\": [1, {\"b\": null}, 1e300, \"é\"], \"c\": 12345678901234567890.5}')",
            "to_variant_object(named_struct('d', current_timestamp(), 'e', X'01', 'f', 1F, 'g', repeat('x', 70)))");

    private VariantFuzzer() {}

    public static void fuzzerInitialize(String[] arguments) throws IOException {
        Corpus corpus = new Corpus(arguments);
        for (String seed : SEEDS) {
            Variant variant = (Variant) Objects.requireNonNull(
                    SINTER.sql("SELECT " + seed).execute().toList().get(0).get(0));
            byte[] metadata = variant.metadata();
            byte[] value = variant.value();
            corpus.add(ByteBuffer.allocate(1 + metadata.length + value.length)
                    .put((byte) metadata.length)
                    .put(metadata)
                    .put(value)
                    .array());
        }
    }

    public static void fuzzerTestOneInput(byte[] input) {
        if (input.length == 0) {
            return;
        }
        int end = Math.min(input.length, 1 + Byte.toUnsignedInt(input[0]));
        Variant variant = Variant.of(Arrays.copyOfRange(input, end, input.length), Arrays.copyOfRange(input, 1, end));
        EVALUATORS.forEach(evaluator -> Verdict.accepts(() -> evaluator.value(List.of(variant))));
    }
}
