package dev.sinter.engine.function.time;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Monotone;
import dev.sinter.engine.function.decimal.Decimals;
import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.types.DataType;
import java.math.BigDecimal;
import java.util.concurrent.TimeUnit;

/** The casts among dates, timestamps and numbers. */
public final class TimeConversions {
    private TimeConversions() {}

    @Monotone(Monotone.In.ZONES_WITH_DATES_IN_ORDER)
    public static int timestampToDate(long timestamp, Zone zone) {
        return zone.date(timestamp);
    }

    @Monotone
    public static int localToDate(long local) {
        return (int) Math.floorDiv(local, Micros.PER_DAY);
    }

    @Monotone
    public static long dateToTimestamp(int date, Zone zone, Outcome outcome) {
        try {
            return zone.startOfDay(date);
        } catch (SinterException overflow) {
            return outcome.fail(() -> overflow);
        }
    }

    public static long localToTimestamp(long local, Zone zone, Outcome outcome) {
        try {
            return zone.toInstant(local);
        } catch (SinterException overflow) {
            return outcome.fail(() -> overflow);
        }
    }

    public static long timestampToLocal(long timestamp, Zone zone, Outcome outcome) {
        try {
            return zone.toLocal(timestamp);
        } catch (SinterException overflow) {
            return outcome.fail(() -> overflow);
        }
    }

    public static long booleanToTimestamp(boolean value) {
        return value ? 1 : 0;
    }

    public static boolean timestampToBoolean(long timestamp) {
        return timestamp != 0;
    }

    /** Stops at the ends of the range. */
    public static long wholeToTimestamp(long seconds) {
        return TimeUnit.SECONDS.toMicros(seconds);
    }

    public static long doubleToTimestamp(double seconds, boolean checksRange, Outcome outcome) {
        if (!Double.isFinite(seconds)) {
            return outcome.fail(() -> TimeErrors.malformed(seconds, DataType.TIMESTAMP));
        }
        double micros = seconds * Micros.PER_SECOND;
        return checksRange && Math.abs(micros) > 0x1p63 ? outcome.fail(Overflow.CAST::error) : (long) micros;
    }

    /** Drops what is finer than a microsecond, and like Spark keeps the low bits of what is too large. */
    public static long decimalToTimestamp(Int128 seconds, int scale) {
        int excess = scale - Micros.DIGITS;
        if (excess <= 0) {
            return seconds.low() * Decimals.powerOfTen(-excess);
        }
        return seconds.fitsLong() && excess <= Decimals.LONG_DIGITS
                ? seconds.low() / Decimals.powerOfTen(excess)
                : new BigDecimal(seconds.toBigInteger(), excess).longValue();
    }

    public static double toFractionalSeconds(long micros) {
        return micros / (double) Micros.PER_SECOND;
    }

    public static Int128 toWideDecimal(long micros, Int128 result) {
        return result.set(micros);
    }

    /** Counts whole units, rounding down. */
    @Monotone
    public static long floorUnits(long amount, long unit) {
        return Math.floorDiv(amount, unit);
    }

    /** Counts whole units, rounding towards zero. */
    public static long wholeUnits(long amount, long unit) {
        return amount / unit;
    }

    public static long dropFinerThan(long amount, long unit) {
        return amount - amount % unit;
    }
}
