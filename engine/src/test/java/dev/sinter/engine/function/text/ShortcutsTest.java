package dev.sinter.engine.function.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sinter.SinterException;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.types.DataType;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Compares the algorithms that work on bytes with the plain ways to the same answers. */
class ShortcutsTest {
    private final Cancellation running = new Cancellation();
    private static final int ROUNDS = 5_000;

    private final Random random = new Random(5);

    private String textOf(int longest, String... parts) {
        return random.ints(random.nextInt(longest + 1), 0, parts.length)
                .mapToObj(i -> parts[i])
                .collect(Collectors.joining());
    }

    /** Puts a text among other bytes, as in a column, where reading too far would show. */
    private Slice embed(String text) {
        String before = textOf(3, "a", "b");
        Slice whole = Slice.of(before + text + textOf(10, "a", "b", "é"));
        return new Slice().set(whole, before.length(), Slice.of(text).length());
    }

    @Test
    void searchAgreesWithIndexOf() {
        for (int round = 0; round < ROUNDS; round++) {
            String text = textOf(40, "a", "a", "a", "b", "\0");
            String wanted = textOf(11, "a", "a", "a", "b", "\0");
            int at = random.nextInt(text.length() + 1);
            assertEquals(text.indexOf(wanted, at), ByteSearch.first(embed(text), embed(wanted), at, running), text);
            assertEquals(text.lastIndexOf(wanted, at), ByteSearch.last(embed(text), embed(wanted), at, running), text);
        }
    }

    @Test
    void countsAndCasesAgreeWithString() {
        for (int round = 0; round < ROUNDS; round++) {
            String text = textOf(20, "a", "z", "A", "Z", "@[`{", round % 2 == 0 ? " " : "éßİ日😀");
            assertEquals(text.codePointCount(0, text.length()), Utf8.count(embed(text)), text);
            assertEquals(Slice.of(text.toUpperCase(Locale.ROOT)), LetterCase.upper(embed(text), new Slice()));
            assertEquals(Slice.of(text.toLowerCase(Locale.ROOT)), LetterCase.lower(embed(text), new Slice()));
        }
    }

    @Test
    void likeAgreesWithARegularExpression() {
        for (int round = 0; round < 4 * ROUNDS; round++) {
            String text = textOf(7, "a", "a", "b", "😀");
            String pattern = textOf(6, "a", "b", "😀", "%", "%", "_");
            assertEquals(
                    text.matches(pattern.replace("%", ".*").replace("_", ".")),
                    LikePattern.parse(pattern, '\\').matches(embed(text), running),
                    text + " LIKE " + pattern);
        }
    }

    @Test
    void likeDoesNotBacktrackExponentially() {
        assertFalse(LikePattern.parse("%a_".repeat(200) + "b", '\\').matches(Slice.of("a".repeat(5_000)), running));
    }

    @Test
    void matchesAgreeWithAMatcher() {
        for (String pattern : List.of(
                ",",
                "a,",
                "\\.",
                "é",
                "\\s+",
                "\\W",
                "[^a]",
                "[^a,]+",
                "[é😀]+",
                "[a\\]]",
                "[\\p{L}]",
                "[a-z&&b]",
                "a*",
                ".,")) {
            Matches matches = Matches.compile(pattern, running);
            for (int round = 0; round < 200; round++) {
                String text = textOf(12, "a", "b", ",", ".", " ", "]", "é", "😀");
                Matcher expected = Pattern.compile(pattern).matcher(text);
                matches.in(embed(text));
                while (expected.find()) {
                    assertEquals(
                            expected.group(),
                            matches.find() ? matches.group(0, new Slice()).toString() : null,
                            pattern);
                }
                assertFalse(matches.find(), pattern);
            }
        }
    }

    @Test
    void urlsAgreeWithUri() {
        Url url = new Url();
        Slice part = new Slice();
        for (int round = 0; round < ROUNDS; round++) {
            String text = "http://" + textOf(4, "a", "b.c", "d", ".", "-", "1", ":8", "@")
                    + textOf(5, "/", "/", "?", "#", "x=", "%41", "%", "[", ":", "_", " ", "é", "|");
            List<String> found = !url.read(embed(text))
                    ? null
                    : Stream.of("AUTHORITY", "USERINFO", "HOST", "PATH", "QUERY", "REF")
                            .map(name -> url.part(Slice.of(name), part) ? part.toString() : null)
                            .toList();
            assertEquals(partsOf(text), found, text);
        }
    }

    private static List<String> partsOf(String text) {
        try {
            URI uri = new URI(text);
            return Arrays.asList(
                    uri.getRawAuthority(),
                    uri.getRawUserInfo(),
                    uri.getHost(),
                    uri.getRawPath(),
                    uri.getRawQuery(),
                    uri.getRawFragment());
        } catch (URISyntaxException malformed) {
            return null;
        }
    }

    @Test
    void aLimitOnlyHidesGreaterDistances() {
        EditDistance distance = new EditDistance(running);
        for (int round = 0; round < ROUNDS; round++) {
            String left = textOf(9, "a", "b", "é");
            String right = textOf(9, "a", "b", "é");
            int limit = random.nextInt(10);
            int whole = wholeDistance(left, right);
            assertEquals(
                    whole > limit ? -1 : whole, distance.between(embed(left), embed(right), limit), left + " " + right);
        }
    }

    private static int wholeDistance(String left, String right) {
        int[] row = IntStream.rangeClosed(0, right.length()).toArray();
        for (int character : left.chars().toArray()) {
            int[] above = row.clone();
            row[0]++;
            for (int i = 1; i < row.length; i++) {
                row[i] = Math.min(
                        above[i - 1] + (character == right.charAt(i - 1) ? 0 : 1), Math.min(above[i], row[i - 1]) + 1);
            }
        }
        return row[right.length()];
    }

    @Test
    void anEmptyMatchNeverCutsACharacter() {
        Slice replaced = Regexes.replaceAll(
                Slice.of("a😀"), Slice.of(""), Slice.of("-"), 1, new Regex(running), new Slice(), new Slice());
        assertEquals("-a-😀-", replaced.toString());
    }

    @Test
    void aDeepMatchIsRefused() {
        assertRefused(
                "REGEX_TOO_COMPLEX",
                () -> Regexes.rlike(Slice.of("ab".repeat(500_000)), Slice.of("(a|bb?)*c"), new Regex(running)));
    }

    @Test
    void hugeValuesAreRefused() {
        Slice text = Slice.of("日本");
        String condition = "VALUE_SIZE_LIMIT_EXCEEDED";
        assertRefused(condition, () -> Joining.repeat(text, Integer.MAX_VALUE, new Slice()));
        assertRefused(condition, () -> Padding.padCharacters(text, Integer.MAX_VALUE, text, true, new Slice()));
        assertRefused(condition, () -> Padding.padBytes(text, Integer.MAX_VALUE, text, false, new Slice()));
        assertRefused(condition, () -> new FormatWriter(List.of(DataType.Kind.INT)).write(Slice.of("%2000000000d")));
        assertRefused(
                condition, () -> new FormatWriter(List.of(DataType.Kind.DOUBLE)).write(Slice.of("%.2000000000f")));
    }

    private static void assertRefused(String condition, Executable call) {
        assertEquals(condition, assertThrows(SinterException.class, call).condition());
    }
}
