package dev.sinter.engine.function.time;

import dev.sinter.types.IntervalType;

/** Lengths of time, and exact arithmetic on the microseconds of timestamps. */
public final class Micros {
    public static final long PER_MILLISECOND = 1_000;
    public static final long PER_SECOND = 1_000_000;
    public static final long PER_MINUTE = 60 * PER_SECOND;
    public static final long PER_HOUR = 60 * PER_MINUTE;
    public static final long PER_DAY = 24 * PER_HOUR;

    static final int SECONDS_PER_DAY = 86_400;
    static final int DIGITS = 6;

    private Micros() {}

    static long seconds(long micros) {
        return Math.floorDiv(micros, PER_SECOND);
    }

    static int fraction(long micros) {
        return (int) Math.floorMod(micros, PER_SECOND);
    }

    static int dateOfSeconds(long seconds) {
        return (int) Math.floorDiv(seconds, SECONDS_PER_DAY);
    }

    static int secondOfDay(long seconds) {
        return Math.floorMod(seconds, SECONDS_PER_DAY);
    }

    static boolean isValidTime(int hour, int minute, int second) {
        return (hour | minute | second) >= 0 && hour < 24 && minute < 60 && second < 60;
    }

    static long secondsOf(long date, int hour, int minute, int second) {
        return date * SECONDS_PER_DAY + (hour * 3_600 + minute * 60 + second);
    }

    /** Returns whether seconds and their fraction make a timestamp: only then does the sum give them back. */
    static boolean fits(long seconds, int fraction) {
        return seconds(seconds * PER_SECOND + fraction) == seconds;
    }

    static long of(long seconds, int fraction) {
        if (!fits(seconds, fraction)) {
            throw Overflow.TIMESTAMP.error();
        }
        return seconds * PER_SECOND + fraction;
    }

    static long plus(long left, long right) {
        try {
            return Math.addExact(left, right);
        } catch (ArithmeticException overflow) {
            throw Overflow.TIMESTAMP.error();
        }
    }

    public static long times(long count, long unit) {
        try {
            return Math.multiplyExact(count, unit);
        } catch (ArithmeticException overflow) {
            throw Overflow.TIMESTAMP.error();
        }
    }

    /** Returns the size of a unit as its intervals count it: in months or in microseconds. */
    static long sizeOf(IntervalType.Unit unit) {
        return switch (unit) {
            case YEAR -> 12;
            case MONTH -> 1;
            case DAY -> PER_DAY;
            case HOUR -> PER_HOUR;
            case MINUTE -> PER_MINUTE;
            case SECOND -> PER_SECOND;
        };
    }
}
