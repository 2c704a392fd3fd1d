package dev.sinter.fuzz;

import dev.sinter.Evaluator;
import dev.sinter.Sinter;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** The input is a JSON path, a line break and a document. Neither need be valid UTF-8. */
public final class JsonPathFuzzer {
    private static final Evaluator EVALUATOR = Sinter.create()
            .expression(
                    StructType.parse("path BINARY, document BINARY"), "get_json_object(string(document), string(path))")
            .newEvaluator();

    private static final List<String> PATHS =
            List.of("$", "$.a", "$.a[1].b", "$['c d']", "$.a[*].b", "$.*", "$[*][*]", "$[0]['a'][*]", "$..b");
    private static final List<String> DOCUMENTS = List.of(
            "{\"a\": [{\"b\": 1.5e3}, {\"b\": \"\\u00e9\\n\\ud83d\\ude00\"}, null], \"c d\": {\"e\": true}}",
            "[{'a': [-0, 12345678901234567890, NaN]}, [[], [1, [2]]], \"é\"]");

    private JsonPathFuzzer() {}

    public static void fuzzerInitialize(String[] arguments) throws IOException {
        Corpus corpus = new Corpus(arguments);
        for (String path : PATHS) {
            for (String document : DOCUMENTS) {
                corpus.add(path + "\n" + document);
            }
        }
    }

    public static void fuzzerTestOneInput(byte[] input) {
        int end = 0;
        while (end < input.length && input[end] != '\n') {
            end++;
        }
        byte[] path = Arrays.copyOf(input, end);
        byte[] document = Arrays.copyOfRange(input, Math.min(end + 1, input.length), input.length);
        Verdict.accepts(() -> EVALUATOR.value(List.of(path, document)));
    }
}
