package dev.sinter.engine.function.json;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sinter.engine.runtime.Slice;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PathScannerTest {
    private static final List<String> PATHS =
            List.of("$.a", "$.b", "$.a.a", "$.a.b", "$['é']", "$[0]", "$[1].a", "$.a[1]", "$.b[0][0]");
    private static final List<String> NAMES = List.of("\"a\"", "\"a\"", "\"b\"", "\"é\"", "\"\\u0061\"", "\"\"");
    private static final List<String> ATOMS = List.of(
            "null",
            "true",
            "false",
            "0",
            "-0",
            "-0.0",
            "0.0",
            "12",
            "-7",
            "1.50",
            "0.0001",
            "12345678.5",
            "1e3",
            "0.1234567890123456789",
            "18446744073709551616",
            "-18446744073709551616",
            "\"\"",
            "\"x\"",
            "\"é😀\"",
            "\"\\n\\\"\\u00e9\"",
            "\"\\ud83d\\ude00\"");
    private static final String DAMAGE = "{}[],:\"'\\ 0.ex";

    private final Random random = new Random(1);

    @Test
    void givesWhatJacksonGives() {
        PathScanner scanner = new PathScanner(PATHS);
        Jackson jackson = new Jackson(PathReader.READING.dialect());
        PathReader reader = new PathReader();
        Slice found = new Slice();
        for (int trial = 0; trial < 4_000; trial++) {
            StringBuilder text = new StringBuilder(value(3));
            if (trial % 3 == 0) {
                text.insert(random.nextInt(text.length() + 1), DAMAGE.charAt(random.nextInt(DAMAGE.length())));
            }
            Slice json = Slice.of(text.toString());
            for (int path = 0; path < PATHS.size(); path++) {
                reader.pass(0, false, Slice.of(PATHS.get(path)));
                int node = reader.read(json, jackson);
                assertEquals(
                        node < 0 ? null : reader.nodes().bytes(node, new Slice()),
                        scanner.follow(path, json, found) ? found : null,
                        PATHS.get(path) + " of " + text);
            }
        }
    }

    private String value(int depth) {
        int kind = depth == 0 ? 0 : random.nextInt(depth == 3 ? 1 : 0, 3);
        if (kind == 0) {
            return ATOMS.get(random.nextInt(ATOMS.size()));
        }
        return Stream.generate(
                        () -> (kind == 1 ? NAMES.get(random.nextInt(NAMES.size())) + ": " : "") + value(depth - 1))
                .limit(random.nextInt(4))
                .collect(Collectors.joining(",", kind == 1 ? "{" : "[", kind == 1 ? "}" : " ]"));
    }
}
