package dev.sinter.spi.input;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoField;
import java.util.Calendar;
import java.util.GregorianCalendar;

/**
 * Reads {@code java.sql.Date} and {@code Timestamp} as Spark does: an old one by what its calendar shows, which is Julian.
 * It goes by their superclass, so that Sinter runs without the module {@code java.sql}.
 */
@SuppressWarnings("JavaUtilDate")
final class JdbcTimes {
    /** From 1900 on, Java's two calendars agree on the days and on the zones. */
    private static final long MODERN_MILLIS = -2_208_988_800_000L;

    private JdbcTimes() {}

    static boolean isDay(Object value) {
        return isA("java.sql.Date", value);
    }

    static boolean isMoment(Object value) {
        return value instanceof java.util.Date && !isDay(value) && !isA("java.sql.Time", value);
    }

    private static boolean isA(String name, Object value) {
        Class<?> type = value.getClass();
        while (type != null && !type.getName().equals(name)) {
            type = type.getSuperclass();
        }
        return type != null;
    }

    static LocalDate toDay(java.util.Date date) {
        return dayOf(calendarAt(date));
    }

    static Instant toInstant(java.util.Date moment) {
        Instant instant = moment.toInstant();
        if (moment.getTime() >= MODERN_MILLIS) {
            return instant;
        }
        Calendar shown = calendarAt(moment);
        return dayOf(shown)
                .atTime(
                        shown.get(Calendar.HOUR_OF_DAY),
                        shown.get(Calendar.MINUTE),
                        shown.get(Calendar.SECOND),
                        instant.get(ChronoField.NANO_OF_SECOND))
                .atZone(ZoneId.systemDefault())
                .toInstant();
    }

    private static Calendar calendarAt(java.util.Date date) {
        Calendar calendar = new GregorianCalendar();
        calendar.setTimeInMillis(date.getTime());
        return calendar;
    }

    private static LocalDate dayOf(Calendar shown) {
        int year = shown.get(Calendar.ERA) == GregorianCalendar.BC
                ? 1 - shown.get(Calendar.YEAR)
                : shown.get(Calendar.YEAR);
        // The Julian calendar has leap days that the other lacks, which become the first of March.
        return LocalDate.of(year, shown.get(Calendar.MONTH) + 1, 1).plusDays(shown.get(Calendar.DAY_OF_MONTH) - 1);
    }
}
