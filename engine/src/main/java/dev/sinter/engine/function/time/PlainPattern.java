package dev.sinter.engine.function.time;

import dev.sinter.engine.function.decimal.Decimals;
import dev.sinter.engine.function.time.Patterns.Piece;
import dev.sinter.engine.runtime.Slice;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads the usual texts of a usual pattern straight from their bytes: numbers, short names of months, exact separators
 * and an offset. It refuses nothing: what it leaves {@link #UNREAD} may still be valid.
 */
final class PlainPattern {
    /** No text that is read here, with its year of four digits, comes near this value. */
    static final long UNREAD = Long.MIN_VALUE;

    private static final int NO_OFFSET = Integer.MIN_VALUE;
    private static final int WRONG = -1;
    private static final int ABSENT = -1;
    private static final int MAX_OFFSET_HOURS = 17;

    private enum Kind {
        TEXT,
        YEAR,
        MONTH,
        MONTH_NAME,
        DAY,
        HOUR,
        MINUTE,
        SECOND,
        FRACTION,
        OFFSET
    }

    /** A step with no digits reads something else than a number. An offset's text is what follows its hours. */
    private record Step(Kind kind, int fewestDigits, int mostDigits, Slice text) {}

    /** The leading steps of fixed width, which are checked eight bytes at a time. */
    private final FixedLayout head = new FixedLayout();

    // Where each field lies in the head, if it does.
    private final int yearAt;
    private final int monthAt;
    private final int dayAt;
    private final int hourAt;
    private final int minuteAt;
    private final int secondAt;

    private final Step[] tail;

    private PlainPattern(List<Step> steps) {
        Map<Kind, Integer> places = new EnumMap<>(Kind.class);
        List<Step> fixed = steps.stream().takeWhile(PlainPattern::isFixed).toList();
        for (Step step : fixed) {
            places.put(step.kind, head.length());
            head.addDigits(step.mostDigits);
            head.addText(step.text);
        }
        this.yearAt = places.getOrDefault(Kind.YEAR, ABSENT);
        this.monthAt = places.getOrDefault(Kind.MONTH, ABSENT);
        this.dayAt = places.getOrDefault(Kind.DAY, ABSENT);
        this.hourAt = places.getOrDefault(Kind.HOUR, ABSENT);
        this.minuteAt = places.getOrDefault(Kind.MINUTE, ABSENT);
        this.secondAt = places.getOrDefault(Kind.SECOND, ABSENT);
        this.tail = steps.subList(fixed.size(), steps.size()).toArray(Step[]::new);
    }

    private static boolean isFixed(Step step) {
        return step.kind == Kind.TEXT || (step.fewestDigits > 1 && step.fewestDigits == step.mostDigits);
    }

    /** Returns null for a pattern with another letter, a field twice, or a number whose end is not plain to see. */
    static @Nullable PlainPattern of(List<Piece> pieces) {
        List<Step> steps = new ArrayList<>();
        Set<Character> letters = new HashSet<>();
        for (Piece piece : pieces) {
            Step step = step(piece);
            if (step == null
                    || (!piece.isText() && !letters.add(piece.letter()))
                    || (!steps.isEmpty() && runTogether(steps.get(steps.size() - 1), step))) {
                return null;
            }
            steps.add(step);
        }
        return new PlainPattern(steps);
    }

    /** Only between two numbers of fixed width does {@code java.time} cut a run of digits by count. */
    private static boolean runTogether(Step first, Step second) {
        if (second.kind == Kind.TEXT) {
            return Digits.isDigit(second.text.byteAt(0));
        }
        boolean bothFixed = first.fewestDigits == first.mostDigits && second.fewestDigits == second.mostDigits;
        return first.mostDigits > 0 && second.mostDigits > 0 && !bothFixed;
    }

    private static @Nullable Step step(Piece piece) {
        int count = piece.count();
        if (piece.isText()) {
            return new Step(Kind.TEXT, 0, 0, Slice.of(piece.text()));
        }
        return switch (piece.letter()) {
            case 'y' -> count == 4 ? number(Kind.YEAR, 4, 4) : null;
            case 'M' -> count == 3 ? number(Kind.MONTH_NAME, 0, 0) : count < 3 ? number(Kind.MONTH, count, 2) : null;
            case 'd' -> number(Kind.DAY, count, 2);
            case 'H' -> number(Kind.HOUR, count, 2);
            case 'm' -> number(Kind.MINUTE, count, 2);
            case 's' -> number(Kind.SECOND, count, 2);
            case 'S' -> number(Kind.FRACTION, 1, count);
            case 'X' -> count == 2 || count == 3 ? new Step(Kind.OFFSET, 0, 0, Slice.of(count == 3 ? ":" : "")) : null;
            default -> null;
        };
    }

    private static Step number(Kind kind, int fewestDigits, int mostDigits) {
        return new Step(kind, fewestDigits, mostDigits, new Slice());
    }

    /** Returns the instant in a zone, or with none the wall clock, in microseconds. */
    long read(Slice text, @Nullable Zone zone) {
        if (!head.starts(text)) {
            return UNREAD;
        }
        int year = yearAt == ABSENT
                ? 1970
                : 100 * FixedLayout.twoDigits(text, yearAt) + FixedLayout.twoDigits(text, yearAt + 2);
        int month = inHead(text, monthAt, 1);
        int day = inHead(text, dayAt, 1);
        int hour = inHead(text, hourAt, 0);
        int minute = inHead(text, minuteAt, 0);
        int second = inHead(text, secondAt, 0);
        int fraction = 0;
        int offset = NO_OFFSET;
        int at = head.length();
        for (Step step : tail) {
            int from = at;
            int value = 0;
            for (int end = Math.min(text.length(), at + step.mostDigits);
                    at < end && Digits.isDigit(text.byteAt(at));
                    at++) {
                value = 10 * value + text.byteAt(at) - '0';
            }
            if (at - from < step.fewestDigits) {
                return UNREAD;
            }
            switch (step.kind) {
                case YEAR -> year = value;
                case MONTH -> month = value;
                case DAY -> day = value;
                case HOUR -> hour = value;
                case MINUTE -> minute = value;
                case SECOND -> second = value;
                case FRACTION -> fraction = (int) (value * Micros.PER_SECOND / Decimals.powerOfTen(at - from));
                case TEXT -> {
                    if (!holds(text, at, step.text)) {
                        return UNREAD;
                    }
                    at += step.text.length();
                }
                case MONTH_NAME -> {
                    month = monthNamed(text, at);
                    at += 3;
                }
                case OFFSET -> {
                    boolean utc = at < text.length() && text.byteAt(at) == 'Z';
                    offset = utc ? 0 : offset(text, at, step.text);
                    if (offset == NO_OFFSET) {
                        return UNREAD;
                    }
                    at += utc ? 1 : "+0100".length() + step.text.length();
                }
            }
        }
        if (at != text.length() || !Days.isValid(year, month, day) || !Micros.isValidTime(hour, minute, second)) {
            return UNREAD;
        }
        long local = Micros.secondsOf(Days.of(year, month, day), hour, minute, second);
        long seconds = zone == null ? local : offset == NO_OFFSET ? zone.instantSeconds(local) : local - offset;
        return seconds * Micros.PER_SECOND + fraction;
    }

    private static int inHead(Slice text, int at, int otherwise) {
        return at == ABSENT ? otherwise : FixedLayout.twoDigits(text, at);
    }

    private static boolean holds(Slice text, int at, Slice expected) {
        if (expected.length() > text.length() - at) {
            return false;
        }
        for (int i = 0; i < expected.length(); i++) {
            if (text.byteAt(at + i) != expected.byteAt(i)) {
                return false;
            }
        }
        return true;
    }

    private static int monthNamed(Slice text, int at) {
        for (int month = 1; month <= 12; month++) {
            if (holds(text, at, Fields.SHORT_MONTH_NAMES.get(month - 1))) {
                return month;
            }
        }
        return WRONG;
    }

    private static int offset(Slice text, int at, Slice separator) {
        int minutesAt = at + 3 + separator.length();
        if (minutesAt + 2 > text.length() || !holds(text, at + 3, separator)) {
            return NO_OFFSET;
        }
        byte sign = text.byteAt(at);
        int hours = twoDigits(text, at + 1);
        int minutes = twoDigits(text, minutesAt);
        if ((sign != '+' && sign != '-') || hours > MAX_OFFSET_HOURS || !Micros.isValidTime(hours, minutes, 0)) {
            return NO_OFFSET;
        }
        return (sign == '-' ? -60 : 60) * (60 * hours + minutes);
    }

    private static int twoDigits(Slice text, int at) {
        return Digits.isDigit(text.byteAt(at)) && Digits.isDigit(text.byteAt(at + 1))
                ? FixedLayout.twoDigits(text, at)
                : WRONG;
    }
}
