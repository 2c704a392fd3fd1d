package dev.sinter.engine.function.time;

import dev.sinter.engine.function.time.Patterns.Piece;
import dev.sinter.engine.runtime.Slice;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes timestamps by one of Spark's datetime patterns. The common letters go straight from the numbers to bytes, and a
 * pattern with any other goes through {@code java.time}. Immutable.
 */
public final class TimePrinter {
    private static final char TEXT = 0;
    private static final Slice AM = Slice.of("AM");
    private static final Slice PM = Slice.of("PM");

    private record Step(char letter, int count, Slice text) {}

    private final String pattern;
    private final Step[] steps;
    private final @Nullable DateTimeFormatter general;

    /** Prepares a pattern, or refuses it as Spark does. */
    public TimePrinter(String pattern) {
        List<Piece> pieces = Patterns.split(pattern, false);
        this.pattern = pattern;
        this.steps = pieces.stream()
                .map(piece -> new Step(piece.isText() ? TEXT : piece.letter(), piece.count(), Slice.of(piece.text())))
                .toArray(Step[]::new);
        this.general =
                pieces.stream().allMatch(TimePrinter::isDirect) ? null : Patterns.formatter(pattern, pieces, false);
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
            int count = step.count;
            switch (step.letter) {
                case 'y' -> appendYear(out, Days.year(civil), count);
                case 'Q' -> appendSmall(out, (Days.month(civil) + 2) / 3, count);
                case 'M' -> appendMonth(out, Days.month(civil), count);
                case 'd' -> appendSmall(out, Days.day(civil), count);
                case 'D' -> Digits.append(out, Fields.dayOfYear(date), count);
                case 'E' -> out.append((count < 4 ? Fields.SHORT_DAY_NAMES : Fields.DAY_NAMES).get(Days.weekday(date)));
                case 'a' -> out.append(time < Micros.SECONDS_PER_DAY / 2 ? AM : PM);
                case 'H' -> appendSmall(out, time / 3_600, count);
                case 'h' -> appendSmall(out, (time / 3_600 + 11) % 12 + 1, count);
                case 'm' -> appendSmall(out, time / 60 % 60, count);
                case 's' -> appendSmall(out, time % 60, count);
                case 'S' -> Digits.append(out, fraction * Digits.powerOfTen(count) / Micros.PER_SECOND, count);
                case 'X', 'x' -> appendOffset(out, offset, count, step.letter == 'X');
                case 'Z' -> appendOffset(out, offset, 2, false);
                default -> appendText(out, step.text);
            }
        }
        return out;
    }

    private static void appendText(Slice out, Slice text) {
        if (text.length() == 1) {
            out.append(text.byteAt(0));
        } else {
            out.append(text);
        }
    }

    private static void appendSmall(Slice out, int value, int count) {
        if (count == 1 && value < 10) {
            out.append('0' + value);
        } else {
            Digits.appendTwo(out, value);
        }
    }

    private static void appendYear(Slice out, int year, int count) {
        if (count == 2) {
            Digits.appendTwo(out, Math.abs(year) % 100);
        } else {
            Digits.appendYear(out, year, count);
        }
    }

    private static void appendMonth(Slice out, int month, int count) {
        if (count <= 2) {
            appendSmall(out, month, count);
        } else {
            out.append((count == 3 ? Fields.SHORT_MONTH_NAMES : Fields.MONTH_NAMES).get(month - 1));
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
