package dev.sinter.engine.function.time;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** A unit that dates and timestamps are truncated to, or counted in. */
public enum Granularity {
    MICROSECOND(Measure.ELAPSED, 1),
    MILLISECOND(Measure.ELAPSED, Micros.PER_MILLISECOND),
    SECOND(Measure.ELAPSED, Micros.PER_SECOND),
    MINUTE(Measure.ELAPSED, Micros.PER_MINUTE),
    HOUR(Measure.ELAPSED, Micros.PER_HOUR),
    DAY(Measure.DAYS, Micros.PER_DAY),
    WEEK(Measure.DAYS, 7 * Micros.PER_DAY),
    MONTH(Measure.MONTHS, 1),
    QUARTER(Measure.MONTHS, 3),
    YEAR(Measure.MONTHS, 12);

    /** What stays the same when a unit is added: the time that passes, the days on the wall clock, or the months. */
    enum Measure {
        ELAPSED,
        DAYS,
        MONTHS
    }

    final Measure measure;

    /** In months where those are the measure, and otherwise in microseconds. */
    final long size;

    Granularity(Measure measure, long size) {
        this.measure = measure;
        this.size = size;
    }

    static Optional<Granularity> find(String name) {
        String word = name.toUpperCase(Locale.ROOT);
        return switch (word) {
            case "DD" -> Optional.of(DAY);
            case "MM", "MON" -> Optional.of(MONTH);
            case "YY", "YYYY" -> Optional.of(YEAR);
            default ->
                Arrays.stream(values()).filter(unit -> unit.name().equals(word)).findFirst();
        };
    }

    boolean isLongerThan(Granularity other) {
        return compareTo(other) > 0;
    }
}
