package dev.sinter.engine.function.time;

import static dev.sinter.ErrorCondition.ARITHMETIC_OVERFLOW;
import static dev.sinter.ErrorCondition.INVALID_INTERVAL_WITH_MICROSECONDS_ADDITION;

import dev.sinter.CalendarInterval;
import dev.sinter.SinterException;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.MethodCall;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.internal.text.IntervalSum;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.IntervalType;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes, converts and computes with intervals of months, days and microseconds together. */
public final class CalendarIntervals {
    private static final DataType TYPE = DataType.CALENDAR_INTERVAL;

    private CalendarIntervals() {}

    @SqlFunction(
            name = {"make_interval", "try_make_interval"},
            signature =
                    "(years int = 0, months int = 0, weeks int = 0, days int = 0, hours int = 0, minutes int = 0, seconds decimal = 0) -> interval",
            doc = "An interval that may mix months with smaller units. The try_ form gives null if it is too long.")
    static Term make(Invocation call) {
        List<Term> fields = new ArrayList<>(Collections.nCopies(6, Literal.of(0)));
        fields.add(new Literal(DecimalType.of(18, Micros.DIGITS), 0L));
        for (int i = 0;
                i
                        < call.arity(call.name().startsWith("try") ? 1 : 0, fields.size())
                                .count();
                i++) {
            fields.set(i, call.argument(i, fields.get(i).type()));
        }
        return call.apply(method(call, "ofFields"), TYPE, fields);
    }

    private static MethodCall method(Invocation call, String name) {
        return call.method(CalendarIntervals.class, name).failing(false).raising(TimeTerms.raisesOnBadInput(call));
    }

    public static Slice ofFields(
            int years,
            int months,
            int weeks,
            int days,
            int hours,
            int minutes,
            long micros,
            Slice result,
            Outcome outcome) {
        try {
            long time = Math.addExact(Math.multiplyExact(hours * 60L + minutes, Micros.PER_MINUTE), micros);
            return put(
                    Math.addExact(months, Math.multiplyExact(years, 12)),
                    Math.addExact(days, Math.multiplyExact(weeks, 7)),
                    time,
                    result);
        } catch (ArithmeticException e) {
            return outcome.fail(result, CalendarIntervals::overflow);
        }
    }

    private static Slice put(int months, int days, long micros, Slice result) {
        return result.clear()
                .appendLong((long) days << Integer.SIZE | Integer.toUnsignedLong(months))
                .appendLong(micros);
    }

    public static int months(Slice interval) {
        return interval.intAt(0);
    }

    public static int days(Slice interval) {
        return interval.intAt(Integer.BYTES);
    }

    public static long micros(Slice interval) {
        return interval.longAt(Long.BYTES);
    }

    private static SinterException overflow() {
        return new SinterException(
                ARITHMETIC_OVERFLOW, "A part of the interval would be too large. Check the amounts.");
    }

    /** Converts from or to a string. A string that is no interval gives null in every mode. */
    public static Term cast(Binder binder, Term term, DataType to, int position) {
        TimeTerms terms = new TimeTerms(binder, position, false);
        return terms.apply(
                terms.method(CalendarIntervals.class, to.equals(TYPE) ? "parse" : "print")
                        .named("cast"),
                to,
                term);
    }

    /** Reads text such as {@code 1 month 2 days}, or returns null. */
    public static @Nullable CalendarInterval read(String text) {
        try {
            IntervalSum sum = new IntervalSum();
            sum.addTerms(text);
            return sum.toCalendarInterval();
        } catch (IllegalArgumentException | ArithmeticException wrong) {
            return null;
        }
    }

    public static Slice parse(Slice text, Slice result, Outcome outcome) {
        CalendarInterval interval = read(text.toString());
        return interval == null
                ? outcome.none(result)
                : put(interval.months(), interval.days(), interval.micros(), result);
    }

    public static Slice print(Slice interval, Slice result) {
        return result.clear()
                .append(new CalendarInterval(months(interval), days(interval), micros(interval)).toString());
    }

    /** Binds an arithmetic operator that has such an interval among its operands. */
    static Term bind(Invocation call) {
        if (call.count() == 1) {
            return switch (call.name()) {
                case "positive" -> call.argument(0);
                case "negative" -> negated(call, call.argument(0));
                default -> throw call.mismatch(0, "a number, or an interval of one kind");
            };
        }
        int other = call.argument(0).type().equals(TYPE) ? 1 : 0;
        Term interval = call.argument(1 - other);
        return switch (call.name()) {
            // Of two intervals the left is evaluated first.
            case "+", "try_add" ->
                call.argument(1).type().equals(TYPE) ? sum(call, 0, call.argument(1)) : sum(call, 1, interval);
            case "-", "try_subtract" -> sum(call, 0, negated(call, call.exactly(1, TYPE)));
            case "*", "try_multiply" ->
                call.apply(
                        method(call, "multiply").with(call.ansi()),
                        TYPE,
                        interval,
                        call.argument(other, DataType.DOUBLE));
            case "/", "try_divide" ->
                call.apply(
                        method(call, "divide").with(call.ansi()),
                        TYPE,
                        call.exactly(0, TYPE),
                        call.argument(1, DataType.DOUBLE));
            default -> throw call.mismatch(1 - other, "a number");
        };
    }

    private static Term negated(Invocation call, Term interval) {
        return call.apply(
                method(call, "add").with(-1, call.ansi()),
                TYPE,
                new Literal(TYPE, put(0, 0, 0, new Slice())),
                interval);
    }

    private static Term sum(Invocation call, int index, Term interval) {
        Term start = call.argument(index);
        return switch (start.type().kind()) {
            case CALENDAR_INTERVAL -> call.apply(method(call, "add").with(1, call.ansi()), TYPE, start, interval);
            case DATE ->
                call.apply(method(call, "shiftDate").with(call.ansi()).failing(true), DataType.DATE, start, interval);
            case TIMESTAMP -> call.apply(method(call, "shift").failing(true), start.type(), start, interval);
            case TIMESTAMP_NTZ ->
                call.apply(method(call, "shift").failing(true).in(ZoneOffset.UTC), start.type(), start, interval);
            case STRING ->
                call.cast(call.function("+", call.cast(start, DataType.TIMESTAMP), interval), DataType.STRING);
            default -> throw call.mismatch(index, "a date, a timestamp or an interval like the other");
        };
    }

    /** With ANSI mode off, each part wraps around. */
    public static Slice add(Slice left, Slice right, int sign, boolean exact, Slice result, Outcome outcome) {
        long months = months(left) + (long) sign * months(right);
        long days = days(left) + (long) sign * days(right);
        long micros = micros(left) + sign * micros(right);
        long carries = sign > 0
                ? (micros(left) ^ micros) & (micros(right) ^ micros)
                : (micros(left) ^ micros(right)) & (micros(left) ^ micros);
        return exact && (months != (int) months || days != (int) days || carries < 0)
                ? outcome.fail(result, CalendarIntervals::overflow)
                : put((int) months, (int) days, micros, result);
    }

    public static Slice multiply(Slice interval, double factor, boolean exact, Slice result, Outcome outcome) {
        return ofFractions(
                factor * months(interval),
                factor * days(interval),
                factor * (double) micros(interval),
                exact,
                result,
                outcome);
    }

    public static Slice divide(Slice interval, double divisor, boolean exact, Slice result, Outcome outcome) {
        return divisor == 0
                ? outcome.fail(result, IntervalMath::divisionByZero)
                : ofFractions(
                        months(interval) / divisor,
                        days(interval) / divisor,
                        (double) micros(interval) / divisor,
                        exact,
                        result,
                        outcome);
    }

    /** A fraction of a month is lost, and one of a day becomes time. */
    private static Slice ofFractions(
            double months, double days, double micros, boolean exact, Slice result, Outcome outcome) {
        return exact && ((long) months != (int) months || (long) days != (int) days)
                ? outcome.fail(result, CalendarIntervals::overflow)
                : put(
                        (int) months,
                        (int) days,
                        Math.round(micros + (double) Micros.PER_DAY * (days - (int) days)),
                        result);
    }

    public static long shift(long timestamp, Slice interval, Zone zone) {
        long moved = zone.plusDayTime(
                zone.plusMonths(timestamp, months(interval)), Micros.times(days(interval), Micros.PER_DAY));
        return Micros.plus(moved, micros(interval));
    }

    public static int shiftDate(int date, Slice interval, boolean wholeDays, Zone zone, Outcome outcome) {
        if (micros(interval) == 0) {
            return Days.exact(Days.plusMonths(date, months(interval)) + days(interval));
        }
        return wholeDays
                ? outcome.fail(() -> new SinterException(
                        INVALID_INTERVAL_WITH_MICROSECONDS_ADDITION,
                        "A date cannot move by a part of a day. Cast it to a timestamp."))
                : zone.date(shift(zone.startOfDay(date), interval, zone));
    }

    /** Returns the number of days, or the months or the time as an interval of that one kind. Their signs may differ. */
    static Term part(Invocation call, Term interval, IntervalType.Unit unit) {
        return switch (unit) {
            case YEAR, MONTH -> call.apply(method(call, "months").failing(false), TimeTerms.YEAR_TO_MONTH, interval);
            case DAY -> call.apply(method(call, "allDays").failing(true), DataType.INT, interval);
            case HOUR, MINUTE, SECOND ->
                call.apply(method(call, "micros").failing(false), TimeTerms.DAY_TO_SECOND, interval);
        };
    }

    public static int allDays(Slice interval) {
        return Days.exact(days(interval) + micros(interval) / Micros.PER_DAY);
    }
}
