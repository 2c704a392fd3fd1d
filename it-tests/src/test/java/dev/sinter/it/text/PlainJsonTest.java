package dev.sinter.it.text;

import static org.junit.jupiter.api.Assertions.assertIterableEquals;

import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.it.OnBothBackends;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** What is read without Jackson is read as Jackson reads it. A comment before a text leaves it to Jackson. */
class PlainJsonTest {
    private static final String SCHEMA =
            "b BOOLEAN, t TINYINT, n BIGINT, d DOUBLE, m DECIMAL(5, 2), w DECIMAL(30, 3), s STRING, day DATE, a ARRAY<STRUCT<x: INT, y: STRING>>, k MAP<STRING, ARRAY<INT>>";
    private static final List<String> NUMBERS = List.of(
            "0",
            "-0",
            "-0.0",
            "7",
            "-128",
            "200",
            "1.005",
            "999.995",
            "1e2",
            "-1.5E-3",
            "0.1234567890123456789",
            "9223372036854775807",
            "-9223372036854775808",
            "9223372036854775808",
            "1e400",
            "1e-999999",
            "null");
    private static final List<String> STRINGS = List.of(
            "\"\"",
            "\"plain text of some length\"",
            "\"Zoë €𝄞\"",
            "\"a\\n\\\"\\\\\\/b\"",
            "\"\\u00e9\\u20ac\\u0000\"",
            "\"\\ud834\\udd1e\"",
            "null");
    private static final String NOISE = "\"\\{}[],:.-+e0 \t'/\u0001éx";

    private static String any(List<String> values, Random random) {
        return values.get(random.nextInt(values.size()));
    }

    private static String text(Random random) {
        List<String> members = new ArrayList<>(List.of(
                "\"b\":" + random.nextBoolean(),
                "\"day\" : \"2024-02-2" + random.nextInt(10) + "\"",
                "\"s\":" + any(STRINGS, random),
                "\"" + any(List.of("t", "n", "d", "m", "w", "\\u0064"), random) + "\":" + any(NUMBERS, random),
                "\"a\":[{\"y\":" + any(STRINGS, random) + ",\"x\":1},null, {}]",
                "\"k\":{\"é\":[1, null],\"\":[]}",
                "\"other\":[{\"q\":" + any(NUMBERS, random) + "}," + any(STRINGS, random) + ",true,{}]",
                "\"s\":null"));
        Collections.shuffle(members, random);
        StringBuilder text =
                new StringBuilder("{" + String.join(",", members.subList(0, random.nextInt(members.size()))) + "}");
        int at = random.nextInt(text.length());
        if (random.nextBoolean() && !Character.isSurrogate(text.charAt(at))) {
            text.replace(
                    at,
                    at + random.nextInt(2),
                    random.nextBoolean() ? "" : String.valueOf(NOISE.charAt(random.nextInt(NOISE.length()))));
        }
        return text.toString();
    }

    @OnBothBackends
    void inFunctionsAndInFiles(String backend, @TempDir Path folder) throws IOException {
        Random random = new Random(16);
        List<String> texts = Stream.generate(() -> text(random)).limit(20_000).toList();
        try (Sinter sinter = Sinter.builder()
                .backend(backend)
                .allowPaths(true)
                .allowChanges(true)
                .build()) {
            List<List<String>> results = new ArrayList<>();
            for (String prefix : List.of("", "/**/")) {
                Path file = Files.write(
                        folder.resolve(prefix.length() + ".json"),
                        texts.stream().map(prefix::concat).toList());
                sinter.sql("CREATE OR REPLACE TEMP VIEW t (" + SCHEMA + ") USING json OPTIONS (path '" + file
                                + "', allowComments true)")
                        .execute()
                        .close();
                results.add(Stream.of(
                                "SELECT * FROM t",
                                "SELECT a.y, n FROM t",
                                "SELECT from_json(value, '" + SCHEMA + "', map('allowComments', 'true')) FROM text.`"
                                        + file + "`")
                        .flatMap(sql -> sinter.sql(sql).execute().toList().stream())
                        .map(Row::toString)
                        .toList());
            }
            assertIterableEquals(results.get(1), results.get(0));
        }
    }
}
