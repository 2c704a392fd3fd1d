package dev.sinter.engine.function.time;

import static dev.sinter.ErrorCondition.INVALID_PARAMETER_VALUE;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.MethodCall;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;
import java.time.ZoneOffset;
import java.util.Arrays;

/** Adds and counts units of time, which the syntax names without quotes. */
public final class UnitArithmetic {
    private UnitArithmetic() {}

    @SqlFunction(
            name = "timestampadd",
            signature = "(unit, bigint, timestamp) -> timestamp",
            doc = "A timestamp a number of units later: elapsed time up to HOUR, and on the wall clock from DAY.")
    static Term timestampAdd(Invocation call) {
        String name = unitName(call.arity(3));
        Granularity unit = name.equalsIgnoreCase("DAYOFYEAR") ? Granularity.DAY : unit(call, name);
        boolean local = call.argument(2).type().equals(DataType.TIMESTAMP_NTZ);
        DataType type = local ? DataType.TIMESTAMP_NTZ : DataType.TIMESTAMP;
        MethodCall add = call.method(UnitArithmetic.class, "add").with(unit);
        // A wall clock moves as an instant does in a zone whose offset never changes.
        return call.apply(
                local ? add.in(ZoneOffset.UTC) : add, type, call.argument(1, DataType.BIGINT), call.argument(2, type));
    }

    @SqlFunction(
            name = "timestampdiff",
            signature = "(unit, timestamp, timestamp) -> bigint",
            doc = "The whole units on the wall clock from the first timestamp to the second.")
    static Term timestampDiff(Invocation call) {
        Granularity unit = unit(call, unitName(call.arity(3)));
        return call.apply(
                call.method(UnitArithmetic.class, "between").with(unit).failing(unit == Granularity.MICROSECOND),
                DataType.BIGINT,
                call.argument(1, DataType.TIMESTAMP),
                call.argument(2, DataType.TIMESTAMP));
    }

    private static String unitName(Invocation call) {
        Literal name = call.constant(0, DataType.STRING);
        return name.isNull() ? "NULL" : name.stringValue();
    }

    private static Granularity unit(Invocation call, String name) {
        return Granularity.find(name)
                .orElseThrow(() -> new SinterException(
                        INVALID_PARAMETER_VALUE,
                        call.name() + " has no unit " + Excerpt.of(name) + ". Use one of "
                                + Arrays.toString(Granularity.values()) + "."));
    }

    public static long add(long count, long timestamp, Granularity unit, Zone zone) {
        long amount = Micros.times(count, unit.size);
        return switch (unit.measure) {
            case ELAPSED -> Micros.plus(timestamp, amount);
            case DAYS -> zone.plusDayTime(timestamp, amount);
            case MONTHS -> {
                if (amount != (int) amount) {
                    throw Overflow.TIMESTAMP.error();
                }
                yield zone.plusMonths(timestamp, (int) amount);
            }
        };
    }

    public static long between(long start, long end, Granularity unit, Zone zone) {
        long from = zone.localSeconds(start);
        long to = zone.localSeconds(end);
        int fraction = Micros.fraction(end) - Micros.fraction(start);
        if (unit.measure == Granularity.Measure.MONTHS) {
            return wholeMonths(from, to, fraction) / unit.size;
        }
        long seconds = withoutUnfinished(to - from, fraction);
        if (unit.size >= Micros.PER_SECOND) {
            return seconds / (unit.size / Micros.PER_SECOND);
        }
        long rest = (to - from - seconds) * Micros.PER_SECOND + fraction;
        return Micros.plus(Micros.times(seconds, Micros.PER_SECOND / unit.size), rest / unit.size);
    }

    private static long wholeMonths(long fromSeconds, long toSeconds, int fraction) {
        int fromDate = Micros.dateOfSeconds(fromSeconds);
        long time = (Micros.secondOfDay(toSeconds) - Micros.secondOfDay(fromSeconds)) * Micros.PER_SECOND + fraction;
        long from = Days.civil(fromDate);
        long to = Days.civil(fromDate + withoutUnfinished(Micros.dateOfSeconds(toSeconds) - fromDate, time));
        return withoutUnfinished(Days.monthNumber(to) - Days.monthNumber(from), Days.day(to) - Days.day(from));
    }

    /** Takes the last unit off a difference if the difference of the finer fields runs the other way. */
    private static long withoutUnfinished(long units, long finer) {
        return Long.signum(units) == -Long.signum(finer) ? units - Long.signum(units) : units;
    }
}
