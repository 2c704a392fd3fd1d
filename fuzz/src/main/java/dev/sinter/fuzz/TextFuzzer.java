package dev.sinter.fuzz;

import dev.sinter.Result;
import dev.sinter.Sinter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The input is a file of CSV and of JSON, each read as people save it and as Spark does. */
public final class TextFuzzer {
    private static final Sinter SINTER =
            Sinter.builder().threads(1).allowPaths(true).build();

    private static final List<String> SEEDS = List.of(
            "id,name,price,day\n1,\"a, \"\"b\"\"\r\n\",1234.5,2024-01-02\n2,,-2e-3,2024-03-15 01:02:03\n",
            "Title\n\nid;ok;price;day;\n007;TRUE;1.234,5;31/01/2024 1:02 PM;\nTotal;;n/a;;\n",
            "{\"a\":1,\"b\":[{\"c\":\"31.01.2024\"}],\"d\":1.5}\n{\"a\":99999999999999999999,\"b\":[],\"d\":{}}\n",
            "[\n {\"a\": \"\\u00e9\"},\n {\"a\": null}\n]");

    private static final Path FOLDER = Path.of("fuzz/target/text");

    private TextFuzzer() {}

    public static void fuzzerInitialize(String[] arguments) throws IOException {
        Corpus corpus = new Corpus(arguments);
        for (String seed : SEEDS) {
            corpus.add(seed);
        }
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        for (String format : List.of("csv", "json")) {
            Path file = Files.write(FOLDER.resolve("input." + format), input);
            Verdict.accepts(() -> readAll(format + ".`" + file + "`"));
            Verdict.accepts(() -> {
                SINTER.register("fuzzed", file);
                readAll("fuzzed");
            });
        }
    }

    private static void readAll(String table) {
        try (Result rows = SINTER.sql("SELECT * FROM " + table).execute()) {
            rows.forEach(Verdict::readWhole);
        }
    }
}
