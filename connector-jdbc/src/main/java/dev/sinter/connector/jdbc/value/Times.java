package dev.sinter.connector.jdbc.value;

import java.sql.Date;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.Set;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** Converts between the dates and times of {@code java.time}, those of {@code java.sql}, and text. */
public final class Times {
    private static final Set<Class<?>> TARGETS = Set.of(
            Instant.class,
            OffsetDateTime.class,
            ZonedDateTime.class,
            LocalDateTime.class,
            LocalDate.class,
            LocalTime.class,
            Timestamp.class,
            Date.class,
            Time.class);

    private Times() {}

    /** Returns the day that a {@code java.sql} date falls on in a calendar's zone, or without one in the JVM's. */
    public static LocalDate dayOf(Date date, @Nullable Calendar calendar) {
        Calendar fields = hybridCalendar(calendar == null ? TimeZone.getDefault() : calendar.getTimeZone());
        fields.setTime(date);
        int yearOfEra = fields.get(Calendar.YEAR);
        int year = fields.get(Calendar.ERA) == GregorianCalendar.BC ? 1 - yearOfEra : yearOfEra;
        // A leap day that only the Julian calendar has becomes the first of March.
        return LocalDate.of(year, fields.get(Calendar.MONTH) + 1, 1).plusDays(fields.get(Calendar.DAY_OF_MONTH) - 1L);
    }

    /** Reads the name of a session's zone, whose offset Spark lets have hours or minutes of one digit. */
    public static ZoneId zoneOf(String name) {
        String padded = name.indexOf(':') < 0 ? name : name.replaceAll("(?<=[-+:])(?=\\d(:|$))", "0");
        return ZoneId.of(padded, ZoneId.SHORT_IDS);
    }

    /** Returns null if either the value or the target is not a time. */
    static @Nullable Object convert(Object value, Class<?> target, ZoneId zone, @Nullable Calendar calendar) {
        LocalDateTime clock = TARGETS.contains(target) ? wallClockOf(value, zone) : null;
        if (clock == null) {
            return null;
        }
        ZonedDateTime zoned = value instanceof Instant instant ? instant.atZone(zone) : clock.atZone(zone);
        if (target == Instant.class) {
            return zoned.toInstant();
        } else if (target == OffsetDateTime.class) {
            return zoned.toOffsetDateTime();
        } else if (target == ZonedDateTime.class) {
            return zoned;
        } else if (target == LocalDateTime.class) {
            return clock;
        } else if (target == LocalDate.class) {
            return clock.toLocalDate();
        } else if (target == LocalTime.class) {
            return clock.toLocalTime();
        } else if (target == Date.class) {
            return new Date(place(clock.toLocalDate().atStartOfDay(), calendar).getTime());
        } else if (target == Time.class) {
            return new Time(
                    place(clock.toLocalTime().atDate(LocalDate.EPOCH), calendar).getTime());
        }
        return value instanceof Instant instant ? Timestamp.from(instant) : place(clock, calendar);
    }

    private static Timestamp place(LocalDateTime clock, @Nullable Calendar calendar) {
        if (calendar == null) {
            return Timestamp.valueOf(clock);
        }
        Calendar fields = hybridCalendar(calendar.getTimeZone());
        fields.set(
                clock.getYear(),
                clock.getMonthValue() - 1,
                clock.getDayOfMonth(),
                clock.getHour(),
                clock.getMinute(),
                clock.getSecond());
        Timestamp placed = new Timestamp(fields.getTimeInMillis());
        placed.setNanos(clock.getNano());
        return placed;
    }

    /**
     * The times of {@code java.sql} are Julian before 1582, and know no local mean time. Going by way of an instant
     * would move an early date to another day.
     */
    private static Calendar hybridCalendar(TimeZone zone) {
        return new GregorianCalendar(zone, Locale.ROOT);
    }

    private static @Nullable LocalDateTime wallClockOf(Object value, ZoneId zone) {
        if (value instanceof Instant instant) {
            return LocalDateTime.ofInstant(instant, zone);
        } else if (value instanceof LocalDate date) {
            return date.atStartOfDay();
        } else if (value instanceof String text) {
            String iso = text.strip().replace(' ', 'T');
            return iso.contains("T")
                    ? LocalDateTime.parse(iso)
                    : LocalDate.parse(iso).atStartOfDay();
        }
        return value instanceof LocalDateTime clock ? clock : null;
    }
}
