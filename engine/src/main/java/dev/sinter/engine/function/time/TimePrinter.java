package dev.sinter.engine.function.time;

import dev.sinter.engine.function.decimal.Decimals;
import dev.sinter.engine.function.time.Patterns.Piece;
import dev.sinter.engine.runtime.Slice;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes timestamps by one of Spark's datetime patterns. The common letters go straight from the numbers to bytes, and a
 * pattern with any other goes through {@code java.time}. Immutable.
 */
public final class TimePrinter {
    private static final char TEXT = 0;
    private static final int NOT_SMALL = -1;
    private static final Slice AM = Slice.of("AM");
    private static final Slice PM = Slice.of("PM");

    /** So much text fits a word beside two digits. */
    private static final int MAX_TEXT = Long.BYTES - 2;

    /** A field, and the first bytes of the text that follows it. */
    private record Step(char letter, int count, long text, int textLength) {
        Step with(byte next) {
            return new Step(letter, count, text | (next & 0xFFL) << (textLength * Byte.SIZE), textLength + 1);
        }
    }

    private final String pattern;
    private final Step[] steps;
    private final @Nullable DateTimeFormatter general;

    /** Prepares a pattern, or refuses it as Spark does. */
    public TimePrinter(String pattern) {
        List<Piece> pieces = Patterns.split(pattern, false);
        this.pattern = pattern;
        this.steps = stepsOf(pieces);
        this.general =
                pieces.stream().allMatch(TimePrinter::isDirect) ? null : Patterns.formatter(pattern, pieces, false);
    }

    private static Step[] stepsOf(List<Piece> pieces) {
        List<Step> steps = new ArrayList<>();
        for (Piece piece : pieces) {
            if (!piece.isText()) {
                steps.add(new Step(piece.letter(), piece.count(), 0, 0));
                continue;
            }
            for (byte next : piece.text().getBytes(StandardCharsets.UTF_8)) {
                if (steps.isEmpty() || steps.get(steps.size() - 1).textLength == MAX_TEXT) {
                    steps.add(new Step(TEXT, 0, 0, 0));
                }
                steps.set(steps.size() - 1, steps.get(steps.size() - 1).with(next));
            }
        }
        return steps.toArray(Step[]::new);
    }

    private static boolean isDirect(Piece piece) {
        int mostLetters = switch (piece.letter()) {
            case 'S' -> 9;
            case 'y' -> 6;
            case 'X', 'x' -> 5;
            case 'M', 'E' -> 4;
            case 'D', 'Z' -> 3;
            case 'd', 'H', 'h', 'm', 's', 'Q' -> 2;
            case 'a' -> 1;
            default -> 0;
        };
        return piece.count() <= mostLetters;
    }

    /** Appends an instant as a zone shows it. For a wall clock or a date, pass its microseconds and UTC. */
    public Slice append(long timestamp, Zone zone, Slice out) {
        long second = Micros.seconds(timestamp);
        int fraction = Micros.fraction(timestamp);
        if (general != null) {
            Instant instant = Instant.ofEpochSecond(second, fraction * 1_000L);
            return out.append(general.format(ZonedDateTime.ofInstant(instant, zone.id())));
        }
        int offset = zone.offsetAt(second);
        int date = Micros.dateOfSeconds(second + offset);
        int time = Micros.secondOfDay(second + offset);
        long civil = Days.civil(date);
        for (Step step : steps) {
            int small = switch (step.letter) {
                case 'Q' -> (Days.month(civil) + 2) / 3;
                case 'M' -> step.count <= 2 ? Days.month(civil) : NOT_SMALL;
                case 'd' -> Days.day(civil);
                case 'H' -> time / 3_600;
                case 'h' -> (time / 3_600 + 11) % 12 + 1;
                case 'm' -> time / 60 % 60;
                case 's' -> time % 60;
                default -> NOT_SMALL;
            };
            if (small != NOT_SMALL) {
                int dropped = step.count == 1 && small < 10 ? 1 : 0;
                long word = step.text << Short.SIZE | Digits.two(small);
                out.appendBytes(word >>> (dropped * Byte.SIZE), 2 - dropped + step.textLength);
                continue;
            }
            int count = step.count;
            switch (step.letter) {
                case 'y' -> appendYear(out, Days.year(civil), count);
                case 'M' ->
                    out.append((count == 3 ? Fields.SHORT_MONTH_NAMES : Fields.MONTH_NAMES).get(Days.month(civil) - 1));
                case 'D' -> Digits.append(out, Fields.dayOfYear(date), count);
                case 'E' -> out.append((count < 4 ? Fields.SHORT_DAY_NAMES : Fields.DAY_NAMES).get(Days.weekday(date)));
                case 'a' -> out.append(time < Micros.SECONDS_PER_DAY / 2 ? AM : PM);
                case 'S' -> Digits.append(out, fraction * Decimals.powerOfTen(count) / Micros.PER_SECOND, count);
                case 'X', 'x' -> appendOffset(out, offset, count, step.letter == 'X');
                case 'Z' -> appendOffset(out, offset, 2, false);
                default -> {}
            }
            out.appendBytes(step.text, step.textLength);
        }
        return out;
    }

    private static void appendYear(Slice out, int year, int count) {
        if (count == 2) {
            Digits.appendTwo(out, Math.abs(year) % 100);
        } else {
            Digits.appendYear(out, year, count);
        }
    }

    /**
     * One letter gives {@code +01} or {@code +0130}, two give {@code +0100}, and three {@code +01:00}. Four and five are as
     * two and three, with the seconds if there are any.
     */
    private static void appendOffset(Slice out, int offset, int count, boolean zeroIsZ) {
        int minutes = Math.abs(offset) / 60;
        int seconds = count > 3 ? Math.abs(offset) % 60 : 0;
        boolean isZero = minutes == 0 && seconds == 0;
        if (isZero && zeroIsZ) {
            out.append('Z');
            return;
        }
        boolean hasColons = count == 3 || count == 5;
        Digits.appendTwo(out.append(offset < 0 && !isZero ? '-' : '+'), minutes / 60);
        if (count > 1 || minutes % 60 != 0) {
            Digits.appendTwo(hasColons ? out.append(':') : out, minutes % 60);
        }
        if (seconds != 0) {
            Digits.appendTwo(hasColons ? out.append(':') : out, seconds);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TimePrinter that && pattern.equals(that.pattern);
    }

    @Override
    public int hashCode() {
        return pattern.hashCode();
    }
}
