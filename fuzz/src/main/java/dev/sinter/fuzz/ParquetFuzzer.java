package dev.sinter.fuzz;

import dev.sinter.Result;
import dev.sinter.Sinter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The input is a Parquet file, which is read whole and under a filter. The seeds in {@code fuzz/seeds} have every
 * encoding and codec, and no checksums, which would stop a changed page before its decoder.
 */
public final class ParquetFuzzer {
    private static final Sinter SINTER = Sinter.builder().threads(1).build();

    private static final List<Path> SEEDS =
            List.of(Path.of("fuzz/seeds/parquet"), Path.of("it-tests/src/test/resources/parquet/spark"));

    /** A few bytes can hold billions of nulls, so each has a limit. */
    private static final List<String> STATEMENTS =
            List.of("SELECT * FROM fuzzed LIMIT 5000", "SELECT * FROM fuzzed WHERE id IN (3, 30) LIMIT 2");

    private static final Path FILE = Path.of("fuzz/target/parquet/input.parquet");

    private ParquetFuzzer() {}

    public static void fuzzerInitialize(String[] arguments) throws IOException {
        Corpus corpus = new Corpus(arguments);
        for (Path folder : SEEDS) {
            try (Stream<Path> files = Files.list(folder)) {
                for (Path file : files.toList()) {
                    corpus.add(Files.readAllBytes(file));
                }
            }
        }
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        Files.write(FILE, input);
        for (String sql : STATEMENTS) {
            Verdict.accepts(() -> {
                SINTER.register("fuzzed", FILE);
                try (Result rows = SINTER.sql(sql).execute()) {
                    rows.forEach(Verdict::readWhole);
                }
            });
        }
    }
}
