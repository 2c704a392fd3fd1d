package dev.sinter.fuzz;

import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The input is a type or a list of columns. One that parses must also print as DDL that parses to the same. */
public final class DdlFuzzer {
    private static final List<String> SEEDS = List.of(
            "id BIGINT NOT NULL, tags ARRAY<STRING> COMMENT 'a \\'b\\''",
            "struct<a:int,`b ``c`:map<string,array<struct<>>>>",
            "a DECIMAL(38, 10), b NUMERIC, c DEC(5), d CHAR(3), e VARCHAR(10) COLLATE UTF8_BINARY",
            "map<date, timestamp_ntz> /* a /* nested */ comment */ -- and another",
            "a INTERVAL DAY TO SECOND, b INTERVAL YEAR TO MONTH, c INTERVAL HOUR",
            "a TIMESTAMP WITHOUT TIME ZONE, b BYTE, c SHORT, d LONG, e REAL, f BINARY, g VOID, h BOOLEAN");

    private DdlFuzzer() {}

    public static void fuzzerInitialize(String[] arguments) throws IOException {
        Corpus corpus = new Corpus(arguments);
        for (String seed : SEEDS) {
            corpus.add(seed);
        }
    }

    public static void fuzzerTestOneInput(byte[] input) {
        String ddl = new String(input, StandardCharsets.UTF_8);
        Verdict.accepts(() -> checkPrinting(DataType.parse(ddl)));
        Verdict.accepts(() -> checkPrinting(StructType.parse(ddl)));
    }

    private static void checkPrinting(DataType type) {
        String printed = type.toDdl();
        if (!Verdict.accepts(() -> DataType.parse(printed))
                || !DataType.parse(printed).equals(type)) {
            throw new AssertionError("This does not parse to the type that it was printed from: " + printed);
        }
    }
}
