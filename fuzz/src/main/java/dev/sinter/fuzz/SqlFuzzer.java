package dev.sinter.fuzz;

import dev.sinter.Sinter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The input is a statement over the conformance tables, which is parsed and analyzed. */
public final class SqlFuzzer {
    private static final Sinter SINTER = Sinter.create();
    /** A change to a longer statement seldom leaves one that gets past the parser. */
    private static final int LONGEST_SEED = 300;

    private SqlFuzzer() {}

    public static void fuzzerInitialize(String[] arguments) throws IOException {
        // Empty tables of the same schemas spare each input the opening of files.
        for (Map.Entry<String, Path> table : Corpus.tables().entrySet()) {
            SINTER.register(table.getKey(), table.getValue());
            SINTER.register(table.getKey(), SINTER.validate("SELECT * FROM " + table.getKey()), List.of());
        }
        Corpus corpus = new Corpus(arguments);
        for (String statement : Corpus.statements()) {
            if (statement.length() <= LONGEST_SEED) {
                corpus.add(statement);
            }
        }
    }

    public static void fuzzerTestOneInput(byte[] input) {
        Verdict.accepts(() -> SINTER.validate(new String(input, StandardCharsets.UTF_8)));
    }
}
