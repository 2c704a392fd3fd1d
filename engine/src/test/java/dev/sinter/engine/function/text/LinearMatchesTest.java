package dev.sinter.engine.function.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Slice;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class LinearMatchesTest {
    private static final List<String> PIECES = List.of(
            "a",
            "b",
            "ab",
            "1",
            " ",
            ".",
            ".",
            "\\.",
            "\\d",
            "\\W",
            "\\s",
            "\\n",
            "[ab]",
            "[^a]",
            "[a-c&&[^b]]",
            "[]a]",
            "[^]a]",
            "[\\]]",
            "[.-]",
            "(",
            "(",
            ")",
            ")",
            "(a*)",
            "(.+?)",
            "(?:",
            "(?i)",
            "^",
            "$",
            "|",
            "*",
            "+",
            "?",
            "*?",
            "++",
            "{2}",
            "{1,}",
            "{0,2}",
            "]",
            "}",
            "\\b",
            "\\1");
    private static final String CHARACTERS = "aaabb1 .-]\r\nA";

    @Test
    void findsWhatJavaFinds() {
        Random random = new Random(1);
        int linear = 0;
        for (int trial = 0; trial < 20_000; trial++) {
            String pattern = random.ints(random.nextInt(1, 7), 0, PIECES.size())
                    .mapToObj(PIECES::get)
                    .collect(Collectors.joining());
            Pattern compiled;
            try {
                compiled = Pattern.compile(pattern);
            } catch (PatternSyntaxException faulty) {
                continue;
            }
            linear += LinearPattern.parse(pattern) == null ? 0 : 1;
            Matches matches = new LinearMatches(compiled, new Cancellation());
            for (int texts = 0; texts < 12; texts++) {
                String text = random.ints(random.nextInt(9), 0, CHARACTERS.length())
                        .mapToObj(i -> CHARACTERS.substring(i, i + 1))
                        .collect(Collectors.joining());
                compare(
                        compiled.matcher(texts == 7 ? text + "é" : text),
                        matches.in(Slice.of(texts == 7 ? text + "é" : text)));
            }
        }
        assertTrue(linear > 2_000);
    }

    private static void compare(Matcher expected, Matches actual) {
        Supplier<String> which = () -> expected.pattern() + " in " + actual.text;
        while (expected.find()) {
            assertTrue(actual.find(), which);
            assertEquals(
                    actual.text.toString().substring(0, expected.start()),
                    new Slice().set(actual.text, 0, actual.start).toString(),
                    which);
            for (int group = 0; group <= expected.groupCount(); group++) {
                assertEquals(
                        Objects.requireNonNullElse(expected.group(group), ""),
                        actual.group(group, new Slice()).toString(),
                        which);
            }
        }
        assertFalse(actual.find(), which);
    }
}
