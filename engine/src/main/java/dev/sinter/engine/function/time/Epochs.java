package dev.sinter.engine.function.time;

import static dev.sinter.ErrorCondition.DATETIME_OVERFLOW;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.CastMode;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.MethodCall;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.decimal.Decimals;
import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.math.BigDecimal;

/** Dates and timestamps as counts from the start of 1970. */
public final class Epochs {
    private Epochs() {}

    @SqlFunction(name = "unix_date", signature = "(date) -> int", doc = "The days since 1970-01-01.")
    static Term unixDate(Invocation call) {
        return Reinterpret.as(DataType.INT, call.arity(1).exactly(0, DataType.DATE));
    }

    @SqlFunction(
            name = "date_from_unix_date",
            signature = "(int) -> date",
            doc = "The date a number of days after 1970-01-01.")
    static Term dateFromUnixDate(Invocation call) {
        return Reinterpret.as(DataType.DATE, call.arity(1).argument(0, DataType.INT));
    }

    @SqlFunction(
            name = "unix_seconds",
            signature = "(timestamp) -> bigint",
            doc = "The seconds since 1970 UTC, rounded down.")
    static Term unixSeconds(Invocation call) {
        return TimeTerms.of(call).inUnits("floorUnits", unixMicros(call), Micros.PER_SECOND);
    }

    @SqlFunction(
            name = "unix_millis",
            signature = "(timestamp) -> bigint",
            doc = "The milliseconds since 1970 UTC, rounded down.")
    static Term unixMillis(Invocation call) {
        return TimeTerms.of(call).inUnits("floorUnits", unixMicros(call), Micros.PER_MILLISECOND);
    }

    @SqlFunction(name = "unix_micros", signature = "(timestamp) -> bigint", doc = "The microseconds since 1970 UTC.")
    static Term unixMicros(Invocation call) {
        Term term = call.arity(1).argument(0);
        return TimeTerms.amount(TimeTerms.isTimestamp(term.type()) ? term : call.exactly(0, DataType.TIMESTAMP));
    }

    @SqlFunction(
            name = "timestamp_seconds",
            signature = "(number) -> timestamp",
            doc = "The timestamp a number of seconds, perhaps with a fraction, after the start of 1970 UTC.")
    static Term timestampSeconds(Invocation call) {
        Term seconds = call.arity(1).argument(0);
        TimeTerms terms = TimeTerms.of(call);
        if (seconds.type() instanceof DecimalType decimal) {
            MethodCall method = call.method(Epochs.class, "ofDecimalSeconds").with(decimal.scale());
            return call.apply(method, DataType.TIMESTAMP, terms.wide(seconds));
        }
        return Types.isFloating(seconds.type())
                ? terms.cast(seconds, DataType.TIMESTAMP, CastMode.LEGACY)
                : ofWhole(call, Micros.PER_SECOND, "a number");
    }

    @SqlFunction(
            name = "timestamp_millis",
            signature = "(bigint) -> timestamp",
            doc = "The timestamp a number of milliseconds after the start of 1970 UTC.")
    static Term timestampMillis(Invocation call) {
        return ofWhole(call.arity(1), Micros.PER_MILLISECOND, "an integer");
    }

    @SqlFunction(
            name = "timestamp_micros",
            signature = "(bigint) -> timestamp",
            doc = "The timestamp a number of microseconds after the start of 1970 UTC.")
    static Term timestampMicros(Invocation call) {
        return ofWhole(call.arity(1), 1, "an integer");
    }

    private static Term ofWhole(Invocation call, long unit, String expected) {
        DataType type = call.argument(0).type();
        if (!Types.isIntegral(type) && !Types.isVoid(type)) {
            throw call.mismatch(0, expected);
        }
        Term count = call.argument(0, DataType.BIGINT);
        return unit == 1
                ? Reinterpret.as(DataType.TIMESTAMP, count)
                : call.apply(call.method(Micros.class, "times").with(unit).cheap(), DataType.TIMESTAMP, count);
    }

    public static long ofDecimalSeconds(Int128 seconds, int scale) {
        if (seconds.fitsLong() && scale <= Micros.DIGITS) {
            return Micros.times(seconds.low(), Decimals.powerOfTen(Micros.DIGITS - scale));
        }
        try {
            return new BigDecimal(seconds.toBigInteger(), scale - Micros.DIGITS).longValueExact();
        } catch (ArithmeticException inexact) {
            throw new SinterException(
                    DATETIME_OVERFLOW,
                    new BigDecimal(seconds.toBigInteger(), scale).toPlainString()
                            + " seconds are too many for a timestamp, or finer than a microsecond. Round them.",
                    inexact);
        }
    }
}
