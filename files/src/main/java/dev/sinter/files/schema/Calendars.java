package dev.sinter.files.schema;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.TimeZone;

/**
 * Converts between SQL's proleptic Gregorian calendar and the one of {@code java.util}, which many writers count in:
 * Julian before October 1582, and without the local mean times that zones had before 1900. A value keeps the date and
 * the time of day that it is written as.
 */
public final class Calendars {
    /** 1582-10-15. */
    public static final long FIRST_GREGORIAN_DAY = -141_427;
    /** 1900-01-02, in seconds. From here on, both calendars and both sets of zone rules agree. */
    public static final long FIRST_MODERN_SECOND = -2_208_902_400L;

    public static final long FIRST_MODERN_MICRO = FIRST_MODERN_SECOND * 1_000_000;

    private static final long SECONDS_PER_DAY = 86_400;
    /** March 1 of the Julian year 0. Counting years from March puts the leap day last. */
    private static final long JULIAN_ORIGIN = -719_470;

    private static final int DAYS_IN_FOUR_JULIAN_YEARS = 1461;

    private Calendars() {}

    public static long prolepticDay(long hybridDay) {
        if (hybridDay >= FIRST_GREGORIAN_DAY) {
            return hybridDay;
        }
        long year = Math.floorDiv(4 * (hybridDay - JULIAN_ORIGIN) + 3, DAYS_IN_FOUR_JULIAN_YEARS);
        return hybridDay + 2 - Math.floorDiv(year, 100) + Math.floorDiv(year, 400);
    }

    /** The inverse of {@link #prolepticDay}, but for the ten days that the hybrid calendar skips. */
    public static long hybridDay(long prolepticDay) {
        if (prolepticDay >= FIRST_GREGORIAN_DAY) {
            return prolepticDay;
        }
        long year = LocalDate.ofEpochDay(prolepticDay).minusMonths(2).getYear();
        return prolepticDay - 2 + Math.floorDiv(year, 100) - Math.floorDiv(year, 400);
    }

    /** Returns the instant at which a zone's clocks showed what {@code java.util} shows for a second before 1900. */
    public static long fromLegacySecond(long second, TimeZone zone, boolean proleptic) {
        long clock = second + zone.getOffset(Math.multiplyExact(second, 1000)) / 1000;
        if (!proleptic) {
            long day = Math.floorDiv(clock, SECONDS_PER_DAY);
            clock += (prolepticDay(day) - day) * SECONDS_PER_DAY;
        }
        ZonedDateTime earlier =
                LocalDateTime.ofEpochSecond(clock, 0, ZoneOffset.UTC).atZone(zone.toZoneId());
        // Clocks that were set back from local mean time showed some minutes twice. java.util has only the later ones.
        return earlier.withLaterOffsetAtOverlap().toEpochSecond();
    }

    /** The inverse of {@link #fromLegacySecond} for the hybrid calendar, wherever it has one. */
    public static long toLegacySecond(long second, TimeZone zone) {
        long clock = second
                + zone.toZoneId()
                        .getRules()
                        .getOffset(Instant.ofEpochSecond(second))
                        .getTotalSeconds();
        long day = Math.floorDiv(clock, SECONDS_PER_DAY);
        clock += (hybridDay(day) - day) * SECONDS_PER_DAY;
        return clock - zone.getOffset(second * 1000) / 1000;
    }
}
