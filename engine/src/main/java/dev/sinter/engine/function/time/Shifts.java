package dev.sinter.engine.function.time;

import dev.sinter.SinterException;
import dev.sinter.engine.runtime.Outcome;

/** Adds intervals to dates and timestamps. */
public final class Shifts {
    private Shifts() {}

    /** Wraps around at the ends of the range, as Spark does in both modes. */
    public static int datePlusDays(int date, int days) {
        return date + days;
    }

    public static int dateMinusDays(int date, int days) {
        return date - days;
    }

    public static int datePlusMonths(int date, int months, Outcome outcome) {
        long result = Days.plusMonths(date, months);
        return result == (int) result ? (int) result : outcome.fail(Overflow.DATE::error);
    }

    public static long timestampPlusMonths(long timestamp, int months, Zone zone, Outcome outcome) {
        try {
            return zone.plusMonths(timestamp, months);
        } catch (SinterException overflow) {
            return outcome.fail(() -> overflow);
        }
    }

    public static long timestampPlusDayTime(long timestamp, long interval, Zone zone, Outcome outcome) {
        try {
            return zone.plusDayTime(timestamp, interval);
        } catch (SinterException overflow) {
            return outcome.fail(() -> overflow);
        }
    }

    public static long localPlusMonths(long local, int months, Outcome outcome) {
        int date = TimeConversions.localToDate(local);
        long seconds = Micros.seconds(local) + (Days.plusMonths(date, months) - date) * Micros.SECONDS_PER_DAY;
        int fraction = Micros.fraction(local);
        return Micros.fits(seconds, fraction) ? Micros.of(seconds, fraction) : outcome.fail(Overflow.TIMESTAMP::error);
    }

    public static long localPlusDayTime(long local, long interval, Outcome outcome) {
        return IntervalMath.add(local, interval, Overflow.TIMESTAMP, outcome);
    }
}
