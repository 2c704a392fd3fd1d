package dev.sinter.engine.function.time;

import static dev.sinter.ErrorCondition.ILLEGAL_DAY_OF_WEEK;
import static dev.sinter.ErrorCondition.SECOND_FUNCTION_ARGUMENT_NOT_INTEGER;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.CastMode;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.Locale;

/** Steps and distances on the calendar. */
public final class CalendarFunctions {
    private static final double SECONDS_PER_LONGEST_MONTH = 31.0 * Micros.SECONDS_PER_DAY;
    private static final double EIGHT_DIGITS = 1e8;

    private CalendarFunctions() {}

    @SqlFunction(
            name = {"date_add", "dateadd"},
            signature = "(date, int) -> date",
            doc = "The date a number of days later.")
    static Term dateAdd(Invocation call) {
        return shift(call, "datePlusDays");
    }

    @SqlFunction(name = "date_sub", signature = "(date, int) -> date", doc = "The date a number of days earlier.")
    static Term dateSub(Invocation call) {
        return shift(call, "dateMinusDays");
    }

    private static Term shift(Invocation call, String method) {
        Term date = call.arity(2).argument(0, DataType.DATE);
        return call.apply(call.method(Shifts.class, method).failing(false).cheap(), DataType.DATE, date, days(call));
    }

    /** No number is narrowed to a count of days, and in legacy mode a string must be a constant. */
    private static Term days(Invocation call) {
        Term days = call.argument(1);
        return switch (days.type().kind()) {
            case VOID, TINYINT, SMALLINT, INT -> call.cast(days, DataType.INT);
            case STRING -> call.ansi() ? call.cast(days, DataType.INT) : constantDays(call, days);
            default -> throw call.mismatch(1, "an int");
        };
    }

    private static Literal constantDays(Invocation call, Term text) {
        if (!call.binder().known(text).isConstant()) {
            throw call.mismatch(1, "an int");
        }
        Literal constant = call.constant(1, DataType.STRING);
        Literal days = call.binder().folder().tryFold(TimeTerms.of(call).cast(constant, DataType.INT, CastMode.ANSI));
        if (days == null) {
            throw new SinterException(
                    SECOND_FUNCTION_ARGUMENT_NOT_INTEGER,
                    call.name() + " got " + Excerpt.of(constant.stringValue()) + " as its days. Pass an int.");
        }
        return days;
    }

    @SqlFunction(
            name = {"datediff", "date_diff"},
            signature = "(date, date) -> int",
            doc = "The days from the second date to the first.")
    public static int dateDiff(int end, int start) {
        return end - start;
    }

    @SqlFunction(
            name = "add_months",
            signature = "(date, int) -> date",
            doc = "The date a number of months later, or the last day of that month if it is too short.",
            fails = true)
    public static int addMonths(int date, int months) {
        return Days.exact(Days.plusMonths(date, months));
    }

    @SqlFunction(name = "last_day", signature = "(date) -> date", doc = "The last day of a date's month.")
    public static int lastDay(int date) {
        return date + Days.daysToMonthEnd(Days.civil(date));
    }

    @SqlFunction(
            name = "next_day",
            signature = "(date, string) -> date",
            doc = "The first later date on a day of the week, such as 'MO', 'MON' or 'MONDAY'.")
    public static int nextDay(int date, Slice name, Weekdays weekdays, Outcome outcome) {
        int weekday = weekdays.get(name);
        if (weekday == Weekdays.UNKNOWN) {
            return outcome.fail(() -> new SinterException(
                    ILLEGAL_DAY_OF_WEEK,
                    Excerpt.of(name) + " is no day of the week. Write one as 'MO', 'MON' or 'MONDAY'."));
        }
        return date + 1 + Math.floorMod(weekday - Days.weekday(date) - 1, 7);
    }

    @SqlFunction(
            name = "months_between",
            signature = "(timestamp, timestamp, boolean = true) -> double",
            doc = "The months from the second timestamp to the first: whole for the same day or two last days of a"
                    + " month, else counting 31 days a month and, unless told not to, rounded to 8 digits.",
            fails = true)
    public static double monthsBetween(long end, long start, boolean rounds, Zone zone) {
        int endDate = zone.date(end);
        int startDate = zone.date(start);
        long to = Days.civil(endDate);
        long from = Days.civil(startDate);
        double months = (double) (Days.monthNumber(to) - Days.monthNumber(from));
        if (Days.day(to) == Days.day(from) || (Days.daysToMonthEnd(to) == 0 && Days.daysToMonthEnd(from) == 0)) {
            return months;
        }
        long seconds = (long) (Days.day(to) - Days.day(from)) * Micros.SECONDS_PER_DAY
                + (end - zone.startOfDay(endDate)) / Micros.PER_SECOND
                - (start - zone.startOfDay(startDate)) / Micros.PER_SECOND;
        double exact = months + (double) seconds / SECONDS_PER_LONGEST_MONTH;
        return rounds ? (double) Math.round(exact * EIGHT_DIGITS) / EIGHT_DIGITS : exact;
    }

    /** The days of the week that one argument has named, from 0 for Monday. */
    public static final class Weekdays extends ParseCache<Integer> {
        static final int UNKNOWN = -1;

        public Weekdays() {}

        @Override
        Integer prepare(String text) {
            String word = text.toUpperCase(Locale.ROOT);
            for (int weekday = 0; weekday < Fields.DAY_NAMES.size(); weekday++) {
                String name = Fields.DAY_NAMES.get(weekday).toString().toUpperCase(Locale.ROOT);
                if (List.of(name.substring(0, 2), name.substring(0, 3), name).contains(word)) {
                    return weekday;
                }
            }
            return UNKNOWN;
        }
    }
}
