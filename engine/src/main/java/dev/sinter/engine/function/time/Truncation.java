package dev.sinter.engine.function.time;

import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.Monotone;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;
import java.util.Optional;

/** Moves dates and timestamps back to the start of a unit. */
public final class Truncation {
    private Truncation() {}

    @SqlFunction(
            name = "trunc",
            signature = "(date, string) -> date",
            doc = "The first day of a date's YEAR, QUARTER, MONTH or WEEK; null for another unit.")
    static Term trunc(Invocation call) {
        Term date = call.arity(2).argument(0, DataType.DATE);
        Term name = call.argument(1, DataType.STRING);
        Literal constant = call.binder().nonNullConstant(name);
        if (constant == null) {
            return call.apply(call.method(Truncation.class, "dateByName").failing(false), DataType.DATE, name, date);
        }
        return Granularity.find(constant.stringValue())
                .filter(unit -> unit.isLongerThan(Granularity.DAY))
                .<Term>map(unit -> call.apply(
                        call.method(Truncation.class, "date").with(unit).failing(false), DataType.DATE, date))
                .orElse(Literal.nullOf(DataType.DATE));
    }

    @SqlFunction(
            name = "date_trunc",
            signature = "(string, timestamp) -> timestamp",
            doc = "The start of a timestamp's YEAR, QUARTER, MONTH, WEEK, DAY, HOUR, MINUTE, SECOND, MILLISECOND or"
                    + " MICROSECOND in the session's zone; null for another unit.")
    static Term dateTrunc(Invocation call) {
        DataType type = DataType.TIMESTAMP;
        Term name = call.arity(2).argument(0, DataType.STRING);
        Term timestamp = call.argument(1, type);
        Literal constant = call.binder().nonNullConstant(name);
        if (constant == null) {
            return call.apply(call.method(Truncation.class, "timestampByName"), type, name, timestamp);
        }
        return Granularity.find(constant.stringValue())
                .<Term>map(unit ->
                        call.apply(call.method(Truncation.class, "timestamp").with(unit), type, timestamp))
                .orElse(Literal.nullOf(type));
    }

    public static int dateByName(Slice name, int date, Units units, Outcome outcome) {
        Granularity unit = units.get(name).orElse(Granularity.DAY);
        return unit.isLongerThan(Granularity.DAY) ? date(date, unit) : outcome.none();
    }

    public static long timestampByName(Slice name, long timestamp, Units units, Zone zone, Outcome outcome) {
        Optional<Granularity> unit = units.get(name);
        return unit.isPresent() ? timestamp(timestamp, unit.get(), zone) : outcome.none();
    }

    @Monotone
    public static int date(int date, Granularity unit) {
        if (unit == Granularity.WEEK) {
            return date - Days.weekday(date);
        }
        long civil = Days.civil(date);
        if (unit == Granularity.MONTH) {
            return date - Days.day(civil) + 1;
        }
        return (int) Days.of(Days.year(civil), unit == Granularity.YEAR ? 1 : (Days.month(civil) - 1) / 3 * 3 + 1, 1);
    }

    @Monotone(Monotone.In.FIXED_ZONES)
    public static long timestamp(long timestamp, Granularity unit, Zone zone) {
        return switch (unit) {
            case MICROSECOND, MILLISECOND, SECOND -> Micros.plus(timestamp, -Math.floorMod(timestamp, unit.size));
            case MINUTE -> onWallClock(timestamp, 60, zone);
            case HOUR -> onWallClock(timestamp, 3_600, zone);
            case DAY -> onWallClock(timestamp, Micros.SECONDS_PER_DAY, zone);
            case WEEK, MONTH, QUARTER, YEAR -> zone.startOfDay(date(zone.date(timestamp), unit));
        };
    }

    private static long onWallClock(long timestamp, int unitSeconds, Zone zone) {
        long second = Micros.seconds(timestamp);
        int offset = zone.offsetAt(second);
        long local = second + offset;
        return Micros.of(zone.instantSeconds(local - Math.floorMod(local, unitSeconds), offset), 0);
    }

    /** The units that one argument has named. */
    public static final class Units extends ParseCache<Optional<Granularity>> {
        public Units() {}

        @Override
        Optional<Granularity> prepare(String name) {
            return Granularity.find(name);
        }
    }
}
