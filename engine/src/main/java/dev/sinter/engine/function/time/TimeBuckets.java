package dev.sinter.engine.function.time;

import static dev.sinter.ErrorCondition.CANNOT_PARSE_INTERVAL;
import static dev.sinter.ErrorCondition.DATATYPE_MISMATCH;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.CalendarInterval;
import dev.sinter.SinterException;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.MethodCall;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.nested.GetField;
import dev.sinter.engine.function.nested.MakeArray;
import dev.sinter.engine.function.nested.MakeStruct;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.internal.FieldNames;
import dev.sinter.types.DataType;
import dev.sinter.types.IntervalType;
import dev.sinter.types.StructType;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.LongUnaryOperator;

/** The windows of time that a row falls in. The analyzer makes a column of them for {@code window} and {@code session_window}. */
public final class TimeBuckets {
    private static final List<String> FIELDS = List.of("start", "end");

    private TimeBuckets() {}

    @SqlFunction(
            name = {"window", "session_window"},
            signature = "(timestamp, duration string[, slide string[, start string]]) -> struct<start, end>",
            doc =
                    "Each window of a fixed duration that holds a time; for session_window, the group's run of times whose gaps"
                            + " are no longer than the duration. It stands as a key of GROUP BY, or as an item of SELECT.")
    static Term misplaced(Invocation call) {
        call.arity(2, 4);
        throw new SinterException(
                UNSUPPORTED_FEATURE,
                call.name()
                        + " can stand only in the keys of GROUP BY and the items of SELECT. Select it in a subquery.");
    }

    @SqlFunction(
            name = "time_bucket",
            signature = "(size interval, timestamp[, origin timestamp]) -> timestamp",
            doc =
                    "The start of the bucket that holds a time, among those of a constant size that start at 1970 or at an origin.")
    static Term bucket(Invocation call) {
        DataType type = call.arity(2, 3).argument(1).type().equals(DataType.TIMESTAMP_NTZ)
                ? DataType.TIMESTAMP_NTZ
                : DataType.TIMESTAMP;
        Term time = call.exactly(1, type);
        if (!(call.argument(0).type() instanceof IntervalType)
                && !Types.isVoid(call.argument(0).type())) {
            throw call.mismatch(0, "an interval");
        }
        Literal size = call.constant(0, call.argument(0).type());
        if (!size.isNull() && size.longValue() <= 0) {
            throw call.mismatch(0, "longer than 0");
        }
        Term origin = call.count() == 2
                ? call.cast(new Literal(DataType.TIMESTAMP_NTZ, 0L), type)
                : call.constant(2, call.exactly(2, type).type());
        MethodCall start = call.method(TimeBuckets.class, "bucketStart")
                .with(size.type().kind() == DataType.Kind.YEAR_MONTH_INTERVAL);
        return size.isNull()
                ? Literal.nullOf(type)
                : call.apply(
                        type.equals(DataType.TIMESTAMP) ? start : start.in(ZoneOffset.UTC),
                        type,
                        time,
                        Literal.of(size.longValue()),
                        origin);
    }

    /** Months and days vary in length, so the count of buckets is estimated on the wall clock and then corrected. */
    public static long bucketStart(long time, long size, long origin, boolean inMonths, Zone zone) {
        long count = inMonths
                ? Math.floorDiv(
                        Days.monthNumber(Days.civil(zone.date(time))) - Days.monthNumber(Days.civil(zone.date(origin))),
                        size)
                : Math.floorDiv(Micros.plus(time, Micros.times(origin, -1)), size);
        LongUnaryOperator start = index -> inMonths
                ? zone.plusMonths(origin, Days.exact(index * size))
                : size < Micros.PER_DAY
                        ? Micros.plus(origin, Micros.times(index, size))
                        : zone.plusDayTime(origin, Micros.times(index, size));
        while (start.applyAsLong(count) > time) {
            count--;
        }
        return !inMonths && size >= Micros.PER_DAY && start.applyAsLong(count + 1) <= time
                ? start.applyAsLong(count + 1)
                : start.applyAsLong(count);
    }

    @SqlFunction(
            name = "window_time",
            signature = "(struct<start, end>) -> timestamp",
            doc = "The last microsecond of a window.")
    static Term lastMoment(Invocation call) {
        if (!isWindow(call.arity(1).argument(0).type())) {
            throw call.mismatch(0, "a window");
        }
        Term end = GetField.of(call.argument(0), 1);
        return Reinterpret.as(end.type(), call.function("-", TimeTerms.amount(end), Literal.of(1L)));
    }

    private static boolean isWindow(DataType type) {
        return type instanceof StructType struct
                && FieldNames.of(struct).equals(FIELDS)
                && TimeTerms.isTimestamp(struct.field(1).type());
    }

    @SqlFunction(
            name = "windows",
            signature = "(timestamp, ...) -> array",
            doc = "The windows of a time, the latest first.",
            hidden = true)
    static Term windows(Invocation call) {
        Term time = timeOf(call.arity(2, 4));
        long duration = micros(call, 1);
        long slide = call.count() > 2 ? micros(call, 2) : duration;
        long start = call.count() > 3 ? micros(call, 3) : 0;
        if (duration <= 0 || slide <= 0 || slide > duration || Math.abs(start) >= slide) {
            throw new SinterException(
                    DATATYPE_MISMATCH,
                    "A window's slide must be above 0 and at most its duration, and its start must be shorter than its slide.");
        }
        return call.binder().let(TimeTerms.amount(time), moment -> {
            Term since = call.function("pmod", call.function("-", moment, Literal.of(start)), Literal.of(slide));
            Term latest = call.function("-", moment, since);
            if (slide == duration) {
                return call.function(
                        "case",
                        call.function("isnotnull", moment),
                        MakeArray.of(List.of(window(call, time.type(), latest, Literal.of(duration)))));
            }
            Term starts = call.function(
                    "sequence", latest, call.function("-", moment, Literal.of(duration - 1)), Literal.of(-slide));
            return call.binder()
                    .callWithLambda(
                            "transform",
                            call.position(),
                            starts,
                            1,
                            each -> window(call, time.type(), each.get(0), Literal.of(duration)));
        });
    }

    @SqlFunction(
            name = "session_windows",
            signature = "(timestamp, gap) -> array",
            doc = "The session of one time by itself.",
            hidden = true)
    static Term session(Invocation call) {
        Term time = timeOf(call.arity(2));
        Term gap = call.argument(1);
        Term end = call.function(
                "+", time, gap.type().equals(DataType.STRING) ? call.cast(gap, DataType.CALENDAR_INTERVAL) : gap);
        return call.function(
                "case",
                call.function(">", end, time),
                MakeArray.of(List.of(MakeStruct.of(FIELDS, List.of(time, end)))));
    }

    private static Term window(Invocation call, DataType type, Term start, Term duration) {
        return MakeStruct.of(
                FIELDS,
                List.of(Reinterpret.as(type, start), Reinterpret.as(type, call.function("+", start, duration))));
    }

    private static Term timeOf(Invocation call) {
        Term given = call.argument(0);
        if (isWindow(given.type())) {
            return call.function("window_time", given);
        }
        return TimeTerms.isTimestamp(given.type()) ? given : call.argument(0, DataType.TIMESTAMP);
    }

    private static long micros(Invocation call, int index) {
        Literal given =
                call.constant(index, Types.isIntegral(call.argument(index).type()) ? DataType.BIGINT : DataType.STRING);
        if (given.isNull()
                || !(given.type().equals(DataType.BIGINT)
                        || call.argument(index).type().equals(DataType.STRING))) {
            throw call.mismatch(index, "a string such as '10 minutes'");
        }
        if (given.type().equals(DataType.BIGINT)) {
            return given.longValue();
        }
        CalendarInterval interval = CalendarIntervals.read(given.stringValue());
        if (interval == null || interval.months() != 0) {
            throw new SinterException(
                    CANNOT_PARSE_INTERVAL,
                    Excerpt.of(given.stringValue())
                            + " is no fixed duration. Write one such as '10 minutes', without months.");
        }
        return Micros.plus(Micros.times(interval.days(), Micros.PER_DAY), interval.micros());
    }
}
