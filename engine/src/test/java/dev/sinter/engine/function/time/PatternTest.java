package dev.sinter.engine.function.time;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The short cuts on bytes must give just what {@code java.time} gives. */
class PatternTest {
    private static final List<String> PARSED = List.of(
            "yyyy",
            "yyyy",
            "M",
            "MM",
            "MMM",
            "d",
            "dd",
            "H",
            "HH",
            "m",
            "mm",
            "s",
            "ss",
            "S",
            "SSS",
            "SSSSSSSSS",
            "XX",
            "XXX");
    private static final List<String> ONLY_PRINTED = List.of(
            "y", "yy", "yyy", "yyyyyy", "MMMM", "D", "DDD", "E", "EEEE", "a", "h", "hh", "QQ", "X", "XXXX", "XXXXX",
            "x", "xxx", "xxxxx", "Z");
    private static final List<String> SEPARATORS = List.of("", "", "-", ":", " ", "'T'", "0", "年");
    private static final String NOISE = "0123456789+-: Z";
    private static final long CENTURY = 36_525 * Micros.PER_DAY;

    private final Random random = new Random(2);
    private final List<Zone> zones = List.of(
            new Zone(ZoneId.of("UTC")), new Zone(ZoneId.of("America/St_Johns")), new Zone(ZoneId.of("-00:00:30")));

    @Test
    void printingMatchesTheJdk() {
        for (int i = 0; i < 5_000; i++) {
            String pattern = pick(PARSED) + "|" + pick(ONLY_PRINTED);
            long timestamp = random.nextLong() >> random.nextInt(12);
            Zone zone = pick(zones);
            String expected = Patterns.formatter(pattern, Patterns.split(pattern, false), false)
                    .format(Instant.EPOCH.plus(timestamp, ChronoUnit.MICROS).atZone(zone.id()));
            assertEquals(
                    expected,
                    new TimePrinter(pattern)
                            .append(timestamp, zone, new Slice())
                            .toString(),
                    pattern);
        }
    }

    @Test
    void whatIsReadDirectlyIsWhatTheJdkReads() {
        int read = 0;
        for (int i = 0; i < 5_000; i++) {
            String pattern = randomPattern();
            PlainPattern plain = PlainPattern.of(Patterns.split(pattern, true));
            for (int round = 0; plain != null && round < 6; round++) {
                Zone zone = pick(zones);
                Slice printed = new TimePrinter(pattern).append(random.nextLong() % CENTURY, pick(zones), new Slice());
                Slice text = round % 2 == 0 ? printed : damage(printed.toString());
                long direct = plain.read(text, zone);
                if (direct != PlainPattern.UNREAD) {
                    long general = new TimeParser(pattern).readGenerally(text, zone, new Outcome(true));
                    assertEquals(general, direct, () -> text + " by " + pattern);
                    read++;
                }
            }
        }
        assertTrue(read > 3_000, "only " + read + " texts were read directly");
    }

    @Test
    void theUsualPatternsAreReadDirectly() {
        Zone zone = zones.get(1);
        for (String pattern :
                List.of(Patterns.DEFAULT, "yyyyMMdd", "M/d/yyyy", "dd MMM yyyy", "yyyy-MM-dd'T'HH:mm:ss.SSSXXX")) {
            Slice text = new TimePrinter(pattern).append(CENTURY, zone, new Slice());
            assertNotEquals(
                    PlainPattern.UNREAD,
                    PlainPattern.of(Patterns.split(pattern, true)).read(text, zone),
                    pattern);
        }
    }

    private String randomPattern() {
        StringBuilder pattern = new StringBuilder();
        for (int fields = random.nextInt(1, 5); fields > 0; fields--) {
            String field = pick(PARSED);
            if (pattern.indexOf(field.substring(0, 1)) < 0) {
                pattern.append(field).append(pick(SEPARATORS));
            }
        }
        return pattern.toString();
    }

    private Slice damage(String text) {
        int at = random.nextInt(text.length());
        String inserted = random.nextInt(3) == 0 ? "" : String.valueOf(NOISE.charAt(random.nextInt(NOISE.length())));
        return Slice.of(text.substring(0, at) + inserted + text.substring(at + random.nextInt(2)));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
