package dev.sinter.engine.function.collection;

import static dev.sinter.ErrorCondition.INVALID_PARAMETER_VALUE;

import dev.sinter.SinterException;
import dev.sinter.engine.function.time.Micros;
import dev.sinter.engine.runtime.Limits;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;

/** One sequence of dates or timestamps. Months and whole days are steps of the wall clock; the rest is elapsed time. */
public final class TimeSteps {
    private static final long MICROS_PER_MEAN_MONTH = 2_629_746_000_000L;

    private final ZoneId zone;
    private final boolean ofDates;
    private ZonedDateTime first;
    private int months;
    private long days;
    private long micros;
    private boolean ascends;

    TimeSteps(ZoneId zone, boolean ofDates) {
        this.zone = zone;
        this.ofDates = ofDates;
        this.first = Instant.EPOCH.atZone(zone);
    }

    /** Starts a sequence of days or microseconds, and returns its length. */
    public int start(long from, long to, int stepMonths, long stepDays, long stepMicros) {
        months = stepMonths;
        days = stepDays;
        micros = stepMicros;
        if (ofDates && months == 0 && days == 0) {
            throw new SinterException(
                    INVALID_PARAMETER_VALUE,
                    "A sequence of dates needs a step of a day or more. Use timestamps instead.");
        }
        // With parts of both signs, a step goes on only if it does so in the shortest month and in the longest.
        double rest = (double) days * Micros.PER_DAY + micros;
        double least = Math.signum(28.0 * months * Micros.PER_DAY + rest);
        Sequences.checkDirection(
                from, to, least == Math.signum(31.0 * months * Micros.PER_DAY + rest) ? (long) least : 0);
        ascends = least > 0;
        first = moment(from);
        if (from == to) {
            return 1;
        }
        ZonedDateTime last = moment(to);
        double span = (last.toEpochSecond() - first.toEpochSecond()) * 1e6 + (last.getNano() - first.getNano()) / 1e3;
        // The estimate is off by little, where months differ in length or the clocks change.
        int length = Limits.checkElements((long) (span / ((double) months * MICROS_PER_MEAN_MONTH + rest))) + 1;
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
            return ascends ? at(index).isAfter(last) : at(index).isBefore(last);
        } catch (DateTimeException | ArithmeticException pastAllTime) {
            return true;
        }
    }

    private ZonedDateTime at(int index) {
        return first.plusMonths((long) months * index).plusDays(days * index).plus(micros * index, ChronoUnit.MICROS);
    }

    private ZonedDateTime moment(long value) {
        return ofDates
                ? LocalDate.ofEpochDay(value).atStartOfDay(zone)
                : Instant.EPOCH.plus(value, ChronoUnit.MICROS).atZone(zone);
    }
}
