package dev.sinter.engine.function.collection;

import dev.sinter.SinterException;
import dev.sinter.engine.runtime.Limits;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;

/** One sequence of dates or timestamps. Months and whole days are steps of the wall clock; the rest is elapsed time. */
public final class TimeSteps {
    static final long MICROS_PER_DAY = 86_400_000_000L;
    private static final long MICROS_PER_MEAN_MONTH = 2_629_746_000_000L;

    private final ZoneId zone;
    private final boolean ofDates;
    private final boolean byMonths;
    private ZonedDateTime first;
    private long step;

    TimeSteps(ZoneId zone, boolean ofDates, boolean byMonths) {
        this.zone = zone;
        this.ofDates = ofDates;
        this.byMonths = byMonths;
        this.first = Instant.EPOCH.atZone(zone);
    }

    /** Starts a sequence of days or microseconds, whose step is months or microseconds, and returns its length. */
    public int start(long from, long to, long newStep) {
        if (ofDates && !byMonths && Math.abs(newStep) < MICROS_PER_DAY) {
            throw new SinterException(
                    "INVALID_PARAMETER_VALUE",
                    "A sequence of dates needs a step of a day or more. Use timestamps instead.");
        }
        Sequences.checkDirection(from, to, newStep);
        first = moment(from);
        step = newStep;
        if (from == to) {
            return 1;
        }
        ZonedDateTime last = moment(to);
        double span = (last.toEpochSecond() - first.toEpochSecond()) * 1e6 + (last.getNano() - first.getNano()) / 1e3;
        // The estimate is off by little, where months differ in length or the clocks change.
        int length = Limits.checkElements((long) (span / ((double) step * (byMonths ? MICROS_PER_MEAN_MONTH : 1)))) + 1;
        while (length > 1 && isBeyond(length - 1, last)) {
            length--;
        }
        while (!isBeyond(length, last)) {
            length++;
        }
        return Limits.checkElements(length);
    }

    public long get(int index) {
        ZonedDateTime moment = at(index);
        return ofDates
                ? moment.toLocalDate().toEpochDay()
                : moment.toEpochSecond() * 1_000_000 + moment.getNano() / 1000;
    }

    private boolean isBeyond(int index, ZonedDateTime last) {
        try {
            return step > 0 ? at(index).isAfter(last) : at(index).isBefore(last);
        } catch (DateTimeException | ArithmeticException pastAllTime) {
            return true;
        }
    }

    private ZonedDateTime at(int index) {
        return byMonths
                ? first.plusMonths(step * index)
                : first.plusDays(step / MICROS_PER_DAY * index).plus(step % MICROS_PER_DAY * index, ChronoUnit.MICROS);
    }

    private ZonedDateTime moment(long value) {
        return ofDates
                ? LocalDate.ofEpochDay(value).atStartOfDay(zone)
                : Instant.EPOCH.plus(value, ChronoUnit.MICROS).atZone(zone);
    }
}
