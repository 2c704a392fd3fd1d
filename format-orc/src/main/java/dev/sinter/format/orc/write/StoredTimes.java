package dev.sinter.format.orc.write;

import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.files.schema.Calendars;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.TimeZone;

/** Dates and timestamps as Spark stores them, in the hybrid calendar. One that would read back as another is refused. */
final class StoredTimes {
    private static final int MICROS_PER_SECOND = 1_000_000;

    private StoredTimes() {}

    static long day(int day, String column) {
        long stored = Calendars.hybridDay(day);
        if (stored != (int) stored || Calendars.prolepticDay(stored) != day) {
            throw refusal(column, LocalDate.ofEpochDay(day), "which the Julian calendar of ORC files does not have");
        }
        return stored;
    }

    /** Returns the whole seconds to store for a timestamp. */
    static long second(long micros, TimeZone zone, String column) {
        long second = Math.floorDiv(micros, MICROS_PER_SECOND);
        if (second == -1 && Math.floorMod(micros, MICROS_PER_SECOND) >= 1000) {
            throw refusal(column, instant(micros), "and ORC would give that back a second later");
        }
        if (second >= Calendars.FIRST_MODERN_SECOND) {
            return second;
        }
        long stored = Calendars.toLegacySecond(second, zone);
        if (stored <= Long.MIN_VALUE / MICROS_PER_SECOND || Calendars.fromLegacySecond(stored, zone, false) != second) {
            throw refusal(column, instant(micros), "which the Julian calendar of ORC files does not have");
        }
        return stored;
    }

    private static Instant instant(long micros) {
        return Instant.EPOCH.plus(micros, ChronoUnit.MICROS);
    }

    private static SinterException refusal(String column, Object value, String reason) {
        return new SinterException(
                UNSUPPORTED_FEATURE,
                "Column " + column + " holds " + value + ", " + reason + ". Cast the column to TIMESTAMP_NTZ.");
    }
}
