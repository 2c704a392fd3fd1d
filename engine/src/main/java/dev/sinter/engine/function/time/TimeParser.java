package dev.sinter.engine.function.time;

import static dev.sinter.ErrorCondition.CANNOT_PARSE_TIMESTAMP;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.engine.function.time.Patterns.Piece;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import java.text.Format;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads timestamps by one of Spark's datetime patterns. Fields that the pattern lacks are those of 1970-01-01 00:00:00.
 * {@code java.time} decides what a text means; {@link PlainPattern} is a short cut for the usual ones. Immutable.
 */
public final class TimeParser {
    private final String pattern;
    private final @Nullable PlainPattern plain;
    private final Format general;

    /** Prepares a pattern, or refuses it as Spark does. */
    public TimeParser(String pattern) {
        List<Piece> pieces = Patterns.split(pattern, true);
        this.pattern = pattern;
        this.general = Patterns.formatter(pattern, pieces, true).toFormat();
        this.plain = PlainPattern.of(pieces);
    }

    /** Reads an instant, in the zone that the text names or else in the given one. A failure goes to the outcome. */
    public long timestamp(Slice text, Zone zone, Outcome outcome) {
        return read(text, zone, outcome);
    }

    /** Reads a wall clock, ignoring any zone in the text. A failure goes to the outcome. */
    public long local(Slice text, Outcome outcome) {
        return read(text, null, outcome);
    }

    private long read(Slice text, @Nullable Zone zone, Outcome outcome) {
        long micros = plain == null ? PlainPattern.UNREAD : plain.read(text, zone);
        return micros != PlainPattern.UNREAD ? micros : readGenerally(text, zone, outcome);
    }

    long readGenerally(Slice text, @Nullable Zone zone, Outcome outcome) {
        String string = text.toString();
        ParsePosition position = new ParsePosition(0);
        TemporalAccessor fields = (TemporalAccessor) general.parseObject(string, position);
        LocalDateTime local = fields == null || position.getIndex() < string.length() ? null : wallClock(fields);
        if (local == null) {
            return outcome.fail(() -> misfit(string, pattern));
        }
        ZoneId named = fields.query(TemporalQueries.zone());
        ZoneId id = zone == null ? ZoneOffset.UTC : named == null ? zone.id() : named;
        long seconds = local.atZone(id).toEpochSecond();
        int fraction = local.get(ChronoField.MICRO_OF_SECOND);
        return Micros.fits(seconds, fraction) ? Micros.of(seconds, fraction) : outcome.fail(Overflow.TIMESTAMP::error);
    }

    static SinterException misfit(String text, String pattern) {
        return new SinterException(
                CANNOT_PARSE_TIMESTAMP,
                Excerpt.of(text) + " is no date or time of the pattern " + Excerpt.of(pattern)
                        + ". Correct either, or use try_to_timestamp to get null.");
    }

    private static @Nullable LocalDateTime wallClock(TemporalAccessor fields) {
        try {
            LocalDate date = date(fields);
            return date == null ? null : date.atTime(time(fields));
        } catch (DateTimeException outOfRange) {
            return null;
        }
    }

    private static @Nullable LocalDate date(TemporalAccessor fields) {
        LocalDate whole = fields.query(TemporalQueries.localDate());
        if (whole != null) {
            return whole;
        }
        int year = get(fields, ChronoField.YEAR, LocalDate.EPOCH.getYear());
        if (!fields.isSupported(ChronoField.DAY_OF_YEAR)) {
            return LocalDate.of(
                    year, get(fields, ChronoField.MONTH_OF_YEAR, 1), get(fields, ChronoField.DAY_OF_MONTH, 1));
        }
        LocalDate date = LocalDate.ofYearDay(year, fields.get(ChronoField.DAY_OF_YEAR));
        boolean agrees = get(fields, ChronoField.MONTH_OF_YEAR, date.getMonthValue()) == date.getMonthValue()
                && get(fields, ChronoField.DAY_OF_MONTH, date.getDayOfMonth()) == date.getDayOfMonth();
        return agrees ? date : null;
    }

    private static LocalTime time(TemporalAccessor fields) {
        LocalTime whole = fields.query(TemporalQueries.localTime());
        if (whole != null) {
            return whole;
        }
        int halfDay = 12 * get(fields, ChronoField.AMPM_OF_DAY, 0);
        return LocalTime.of(
                get(fields, ChronoField.HOUR_OF_DAY, get(fields, ChronoField.HOUR_OF_AMPM, halfDay)),
                get(fields, ChronoField.MINUTE_OF_HOUR, 0),
                get(fields, ChronoField.SECOND_OF_MINUTE, 0),
                get(fields, ChronoField.NANO_OF_SECOND, 0));
    }

    private static int get(TemporalAccessor fields, ChronoField field, int otherwise) {
        return fields.isSupported(field) ? fields.get(field) : otherwise;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TimeParser that && pattern.equals(that.pattern);
    }

    @Override
    public int hashCode() {
        return pattern.hashCode();
    }
}
