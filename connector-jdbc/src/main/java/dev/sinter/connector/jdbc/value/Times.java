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
import java.util.Set;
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
        if (calendar == null) {
            return date.toLocalDate();
        }
        return LocalDate.ofInstant(
                Instant.ofEpochMilli(date.getTime()), calendar.getTimeZone().toZoneId());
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
        return calendar == null
                ? Timestamp.valueOf(clock)
                : Timestamp.from(clock.atZone(calendar.getTimeZone().toZoneId()).toInstant());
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
