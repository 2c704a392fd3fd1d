package dev.sinter.engine.function.time;

import dev.sinter.engine.function.Monotone;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.runtime.Slice;
import java.util.Arrays;
import java.util.List;

/** The fields of dates and timestamps. */
public final class Fields {
    static final List<Slice> SHORT_DAY_NAMES = names("Mon Tue Wed Thu Fri Sat Sun");
    static final List<Slice> DAY_NAMES = names("Monday Tuesday Wednesday Thursday Friday Saturday Sunday");
    static final List<Slice> SHORT_MONTH_NAMES = names("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec");
    static final List<Slice> MONTH_NAMES =
            names("January February March April May June July August September October November December");

    private Fields() {}

    private static List<Slice> names(String words) {
        return Arrays.stream(words.split(" ")).map(Slice::of).toList();
    }

    @SqlFunction(name = "year", signature = "(date) -> int", doc = "The year of a date.")
    @Monotone
    public static int year(int date) {
        return Days.year(Days.civil(date));
    }

    @SqlFunction(name = "quarter", signature = "(date) -> int", doc = "The quarter of a date, from 1 to 4.")
    public static int quarter(int date) {
        return (month(date) + 2) / 3;
    }

    @SqlFunction(name = "month", signature = "(date) -> int", doc = "The month of a date, from 1 to 12.")
    public static int month(int date) {
        return Days.month(Days.civil(date));
    }

    @SqlFunction(
            name = {"day", "dayofmonth"},
            signature = "(date) -> int",
            doc = "The day of the month, from 1.")
    public static int day(int date) {
        return Days.day(Days.civil(date));
    }

    @SqlFunction(name = "dayofyear", signature = "(date) -> int", doc = "The day of the year, from 1.")
    public static int dayOfYear(int date) {
        return (int) (date - Days.of(year(date), 1, 1)) + 1;
    }

    @SqlFunction(name = "dayofweek", signature = "(date) -> int", doc = "The day of the week, from 1 for Sunday to 7.")
    public static int dayOfWeek(int date) {
        return isoDayOfWeek(date) % 7 + 1;
    }

    @SqlFunction(name = "weekday", signature = "(date) -> int", doc = "The day of the week, from 0 for Monday to 6.")
    public static int weekday(int date) {
        return Days.weekday(date);
    }

    public static int isoDayOfWeek(int date) {
        return Days.weekday(date) + 1;
    }

    @SqlFunction(
            name = "weekofyear",
            signature = "(date) -> int",
            doc = "The ISO week of a date: weeks start on Monday, and week 1 holds the year's first Thursday.")
    public static int weekOfYear(int date) {
        return (int) ((thursday(date) - Days.of(yearOfWeek(date), 1, 1)) / 7) + 1;
    }

    public static int yearOfWeek(int date) {
        return Days.year(Days.civil(thursday(date)));
    }

    private static long thursday(int date) {
        return date + 3L - Days.weekday(date);
    }

    @SqlFunction(name = "dayname", signature = "(date) -> string", doc = "The day of the week, from Mon to Sun.")
    public static Slice dayName(int date, Slice result) {
        return pointAt(SHORT_DAY_NAMES.get(Days.weekday(date)), result);
    }

    @SqlFunction(name = "monthname", signature = "(date) -> string", doc = "The month of a date, from Jan to Dec.")
    public static Slice monthName(int date, Slice result) {
        return pointAt(SHORT_MONTH_NAMES.get(month(date) - 1), result);
    }

    private static Slice pointAt(Slice name, Slice result) {
        return result.set(name, 0, name.length());
    }

    @SqlFunction(name = "hour", signature = "(timestamp) -> int", doc = "The hour in the session's zone, from 0 to 23.")
    public static int hour(long timestamp, Zone zone) {
        return Micros.secondOfDay(zone.localSeconds(timestamp)) / 3_600;
    }

    @SqlFunction(name = "hour", signature = "(timestamp_ntz) -> int", doc = "The hour of a wall clock.")
    public static int localHour(long local) {
        return (int) (Math.floorMod(local, Micros.PER_DAY) / Micros.PER_HOUR);
    }

    @SqlFunction(name = "minute", signature = "(timestamp) -> int", doc = "The minute in the session's zone.")
    public static int minute(long timestamp, Zone zone) {
        return Math.floorMod(zone.localSeconds(timestamp), 3_600) / 60;
    }

    @SqlFunction(name = "minute", signature = "(timestamp_ntz) -> int", doc = "The minute of a wall clock.")
    public static int localMinute(long local) {
        return (int) (Math.floorMod(local, Micros.PER_HOUR) / Micros.PER_MINUTE);
    }

    @SqlFunction(name = "second", signature = "(timestamp) -> int", doc = "The whole second in the session's zone.")
    public static int second(long timestamp, Zone zone) {
        return Math.floorMod(zone.localSeconds(timestamp), 60);
    }

    @SqlFunction(name = "second", signature = "(timestamp_ntz) -> int", doc = "The whole second of a wall clock.")
    public static int localSecond(long local) {
        return Math.floorMod(Micros.seconds(local), 60);
    }

    public static long microsOfMinute(long timestamp, Zone zone) {
        return second(timestamp, zone) * Micros.PER_SECOND + Micros.fraction(timestamp);
    }

    public static long localMicrosOfMinute(long local) {
        return Math.floorMod(local, Micros.PER_MINUTE);
    }

    /** Returns how many units an interval has beyond a whole number of the next larger unit, with its sign. */
    public static long ofInterval(long amount, long unit, long largerUnit) {
        return amount % largerUnit / unit;
    }
}
