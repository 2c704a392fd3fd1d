package dev.sinter.engine.function.time;

import static dev.sinter.ErrorCondition.DATETIME_FIELD_OUT_OF_BOUNDS;
import static dev.sinter.ErrorCondition.INVALID_FRACTION_OF_SECOND;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.MethodCall;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.math.BigDecimal;
import java.time.Year;
import java.util.ArrayList;
import java.util.List;

/** Makes dates, timestamps and intervals of their fields. */
public final class TimeConstructors {
    private static final int WHOLE_FIELDS = 5;
    private static final DecimalType TIMESTAMP_SECONDS = DecimalType.of(16, Micros.DIGITS);
    private static final DecimalType INTERVAL_SECONDS = DecimalType.of(18, Micros.DIGITS);
    private static final long INVALID = Long.MIN_VALUE;

    private TimeConstructors() {}

    @SqlFunction(
            name = "make_date",
            signature = "(int, int, int) -> date",
            doc = "The date of a year, month and day.",
            fails = true)
    public static int makeDate(int year, int month, int day, Outcome outcome) {
        if (!isValidDate(year, month, day)) {
            return outcome.fail(() -> outOfBounds("date", year, month, day, ""));
        }
        return Days.exact(Days.of(year, month, day));
    }

    @SqlFunction(
            name = {"make_timestamp", "try_make_timestamp"},
            signature = "(int, int, int, int, int, decimal[, string]) | (date) -> timestamp",
            doc = "The timestamp of a year, month, day, hour, minute and second, in a given zone or the session's; or"
                    + " the start of a date. The try_ form gives null for a field out of range.")
    static Term makeTimestamp(Invocation call) {
        return call.count() == 1 ? call.cast(call.exactly(0, DataType.DATE), DataType.TIMESTAMP) : makeInstant(call);
    }

    @SqlFunction(
            name = {"make_timestamp_ltz", "try_make_timestamp_ltz"},
            signature = "(int, int, int, int, int, decimal[, string]) -> timestamp",
            doc = "As make_timestamp of six or seven arguments.")
    static Term makeInstant(Invocation call) {
        List<Term> fields = fields(call, WHOLE_FIELDS + 2);
        if (call.count() == fields.size()) {
            return call.apply(constructor(call, "inSession"), DataType.TIMESTAMP, fields);
        }
        fields.add(call.argument(fields.size(), DataType.STRING));
        return call.apply(constructor(call, "inZone"), DataType.TIMESTAMP, fields);
    }

    @SqlFunction(
            name = {"make_timestamp_ntz", "try_make_timestamp_ntz"},
            signature = "(int, int, int, int, int, decimal) -> timestamp_ntz",
            doc = "The wall clock of a year, month, day, hour, minute and second. The try_ form gives null for a field"
                    + " out of range.")
    static Term makeLocal(Invocation call) {
        return call.apply(constructor(call, "local"), DataType.TIMESTAMP_NTZ, fields(call, WHOLE_FIELDS + 1));
    }

    private static MethodCall constructor(Invocation call, String method) {
        return call.method(TimeConstructors.class, method).raising(TimeTerms.raisesOnBadInput(call));
    }

    private static List<Term> fields(Invocation call, int mostArguments) {
        if (call.count() == 2 || (call.count() == 3 && mostArguments > WHOLE_FIELDS + 1)) {
            throw call.mismatch(1, "a TIME, which is not supported");
        }
        call.arity(WHOLE_FIELDS + 1, mostArguments);
        List<Term> fields = new ArrayList<>();
        for (int i = 0; i < WHOLE_FIELDS; i++) {
            fields.add(call.argument(i, DataType.INT));
        }
        fields.add(call.argument(WHOLE_FIELDS, TIMESTAMP_SECONDS));
        return fields;
    }

    public static long local(int year, int month, int day, int hour, int minute, long micros, Outcome outcome) {
        long seconds = localSeconds(year, month, day, hour, minute, micros, outcome);
        return seconds == INVALID ? 0 : Micros.of(seconds, Micros.fraction(micros));
    }

    public static long inSession(
            int year, int month, int day, int hour, int minute, long micros, Zone zone, Outcome outcome) {
        long seconds = localSeconds(year, month, day, hour, minute, micros, outcome);
        return seconds == INVALID ? 0 : Micros.of(zone.instantSeconds(seconds), Micros.fraction(micros));
    }

    public static long inZone(
            int year,
            int month,
            int day,
            int hour,
            int minute,
            long micros,
            Slice zone,
            NamedZones zones,
            Outcome outcome) {
        return inSession(year, month, day, hour, minute, micros, zones.require(zone), outcome);
    }

    /** Second 60 stands for the start of the next minute. */
    private static long localSeconds(int year, int month, int day, int hour, int minute, long micros, Outcome outcome) {
        if (isValidDate(year, month, day)
                && Micros.isValidTime(hour, minute, 0)
                && micros >= 0
                && micros <= Micros.PER_MINUTE) {
            long date = Days.of(year, month, day);
            if (date != (int) date) {
                throw Overflow.TIMESTAMP.error();
            }
            return Micros.secondsOf(date, hour, minute, (int) Micros.seconds(micros));
        }
        outcome.fail(() -> {
            BigDecimal second = BigDecimal.valueOf(micros, Micros.DIGITS);
            return Micros.seconds(micros) == 60 && Micros.fraction(micros) != 0
                    ? new SinterException(
                            INVALID_FRACTION_OF_SECOND, "A minute has no second " + second + ". Give at most 60.")
                    : outOfBounds("timestamp", year, month, day, " " + hour + ":" + minute + ":" + second);
        });
        return INVALID;
    }

    private static boolean isValidDate(int year, int month, int day) {
        return year >= Year.MIN_VALUE && year <= Year.MAX_VALUE && Days.isValid(year, month, day);
    }

    private static SinterException outOfBounds(String kind, int year, int month, int day, String time) {
        return new SinterException(
                DATETIME_FIELD_OUT_OF_BOUNDS,
                "There is no " + kind + " " + year + "-" + month + "-" + day + time
                        + ". Correct the fields, or use try_make_timestamp to get null.");
    }

    @SqlFunction(
            name = "make_ym_interval",
            signature = "(int = 0, int = 0) -> interval year to month",
            doc = "The interval of some years and months.",
            fails = true)
    public static int makeYearMonth(int years, int months) {
        long total = 12L * years + months;
        if (total != (int) total) {
            throw Overflow.INTERVAL.error();
        }
        return (int) total;
    }

    @SqlFunction(
            name = "make_dt_interval",
            signature = "(int = 0, int = 0, int = 0, decimal = 0) -> interval day to second",
            doc = "The interval of some days, hours, minutes and seconds.")
    static Term makeDayTime(Invocation call) {
        call.arity(0, 4);
        List<Term> fields = new ArrayList<>(
                List.of(Literal.of(0), Literal.of(0), Literal.of(0), new Literal(INTERVAL_SECONDS, 0L)));
        for (int i = 0; i < call.count(); i++) {
            fields.set(i, call.argument(i, fields.get(i).type()));
        }
        return call.apply(call.method(TimeConstructors.class, "dayTime"), TimeTerms.DAY_TO_SECOND, fields);
    }

    public static long dayTime(int days, int hours, int minutes, long micros) {
        try {
            return Math.addExact(Math.multiplyExact((days * 24L + hours) * 60 + minutes, Micros.PER_MINUTE), micros);
        } catch (ArithmeticException overflow) {
            throw Overflow.INTERVAL.error();
        }
    }
}
