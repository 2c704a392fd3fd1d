package dev.sinter.engine.function.time;

import static dev.sinter.ErrorCondition.INCONSISTENT_BEHAVIOR_CROSS_VERSION;
import static dev.sinter.ErrorCondition.INVALID_DATETIME_PATTERN;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.settings.Setting;
import dev.sinter.engine.settings.Settings;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Calendar;
import java.util.Collection;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;

/** Patterns as Spark read them before version 3, which {@code spark.sql.legacy.timeParserPolicy} asks for. */
public final class LegacyPatterns {
    /** Until then, the two libraries disagree on calendars and offsets, and it is the wall clock that carries over. */
    private static final long MILLIS_OF_1900 = -2_208_902_400_000L;

    private LegacyPatterns() {}

    static boolean areOn(Settings settings) {
        return settings.get(Setting.TIME_PARSER).equals("LEGACY");
    }

    /** Throws if the options of a format of text have a pattern that would be misread. */
    public static void refuseAmong(Collection<String> options, Settings settings) {
        if (areOn(settings) && options.stream().anyMatch(option -> option.matches("(?i)(date|timestamp)Format"))) {
            throw new SinterException(
                    UNSUPPORTED_FEATURE,
                    "dateFormat and timestampFormat do not follow the LEGACY policy. Set " + Setting.TIME_PARSER.key()
                            + " to CORRECTED, or convert strings with to_timestamp and date_format.");
        }
    }

    public static Slice print(long timestamp, Slice pattern, Formats formats, Slice result) {
        SimpleDateFormat format = formats.get(pattern);
        long millis = Math.floorDiv(timestamp, 1000);
        if (millis < MILLIS_OF_1900) {
            LocalDateTime local = LocalDateTime.ofInstant(Instant.ofEpochMilli(millis), formats.zone);
            Calendar calendar = new GregorianCalendar(format.getTimeZone(), Locale.US);
            calendar.set(
                    local.getYear(),
                    local.getMonthValue() - 1,
                    local.getDayOfMonth(),
                    local.getHour(),
                    local.getMinute(),
                    local.getSecond());
            calendar.set(Calendar.MILLISECOND, Math.floorMod(millis, 1000));
            millis = calendar.getTimeInMillis();
        }
        return result.clear().append(format.format(millis));
    }

    @SuppressWarnings("JavaUtilDate") // It is the old library's reading that is wanted.
    public static long parse(Slice text, Slice pattern, Formats formats, Outcome outcome) {
        Date date = formats.get(pattern).parse(text.toString(), new ParsePosition(0));
        if (date == null) {
            return outcome.fail(() -> TimeParser.misfit(text.toString(), pattern.toString()));
        }
        long millis = date.getTime();
        if (millis < MILLIS_OF_1900) {
            Calendar old = new GregorianCalendar(TimeZone.getTimeZone(formats.zone), Locale.US);
            old.setTime(date);
            int year =
                    old.get(Calendar.ERA) == GregorianCalendar.AD ? old.get(Calendar.YEAR) : 1 - old.get(Calendar.YEAR);
            millis = LocalDate.of(year, old.get(Calendar.MONTH) + 1, 1)
                                    .plusDays(old.get(Calendar.DAY_OF_MONTH) - 1)
                                    .atTime(
                                            old.get(Calendar.HOUR_OF_DAY),
                                            old.get(Calendar.MINUTE),
                                            old.get(Calendar.SECOND))
                                    .atZone(formats.zone)
                                    .toEpochSecond()
                            * 1000
                    + old.get(Calendar.MILLISECOND);
        }
        return Math.abs(millis) <= Long.MAX_VALUE / 1000 ? millis * 1000 : outcome.fail(Overflow.TIMESTAMP::error);
    }

    /** Under the policy EXCEPTION: throws if only the old reading takes a text, and otherwise gives the text back. */
    public static Slice unchanged(Slice text, Slice pattern, Parsing.Parsers parsers, Formats formats, Zone zone) {
        Outcome outcome = new Outcome(false);
        parsers.get(pattern).timestamp(text, zone, outcome);
        if (outcome.takeNull() && formats.get(pattern).parse(text.toString(), new ParsePosition(0)) != null) {
            throw new SinterException(
                    INCONSISTENT_BEHAVIOR_CROSS_VERSION,
                    Excerpt.of(text) + " fits its pattern only as Spark 2 read it. Set " + Setting.TIME_PARSER.key()
                            + " to LEGACY or CORRECTED.");
        }
        return text;
    }

    /** The patterns that one argument has held. */
    public static final class Formats extends ParseCache<SimpleDateFormat> {
        private final ZoneId zone;

        public Formats(ZoneId zone) {
            this.zone = zone;
        }

        @Override
        SimpleDateFormat prepare(String pattern) {
            try {
                SimpleDateFormat format = new SimpleDateFormat(pattern, Locale.US);
                format.setTimeZone(TimeZone.getTimeZone(zone));
                format.setLenient(false);
                return format;
            } catch (IllegalArgumentException wrong) {
                throw Patterns.error(INVALID_DATETIME_PATTERN, pattern, String.valueOf(wrong.getMessage()));
            }
        }
    }
}
