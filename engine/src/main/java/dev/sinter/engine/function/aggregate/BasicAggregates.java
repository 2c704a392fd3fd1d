package dev.sinter.engine.function.aggregate;

import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Operator;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.IntervalType;
import java.util.Locale;

/** Counts, sums, means, extremes, and the logical aggregates. */
public final class BasicAggregates {
    private BasicAggregates() {}

    @SqlFunction(
            name = "count",
            signature = "(* or any...) -> bigint",
            doc = "The number of rows in which no argument is null.",
            aggregate = true)
    static Term count(Invocation call) {
        return AggregateCall.of(
                call,
                Count.INSTANCE,
                DataType.BIGINT,
                call.arity(1, Invocation.ANY).arguments().toArray(Term[]::new));
    }

    @SqlFunction(
            name = {"min", "max"},
            signature = "(T) -> T",
            doc = "The least or the greatest value.",
            aggregate = true)
    static Term minMax(Invocation call) {
        Term value = call.arity(1).argument(0);
        call.requireOrderable(value.type());
        return AggregateCall.of(call, new MinMax(value.type(), call.name().equals("max")), value.type(), value);
    }

    @SqlFunction(
            name = {"sum", "try_sum"},
            signature = "(number or interval) -> number or interval",
            doc = "The sum of the values. try_sum gives null in place of an overflow.",
            aggregate = true)
    static Term sum(Invocation call) {
        Term value = summand(call);
        DataType type = Types.isIntegral(value.type()) ? DataType.BIGINT : widened(value.type(), 10, 0);
        return total(call, value, type, false);
    }

    @SqlFunction(
            name = {"avg", "mean", "try_avg"},
            signature = "(number or interval) -> number or interval",
            doc = "The mean of the values. try_avg gives null in place of an overflow.",
            aggregate = true)
    static Term avg(Invocation call) {
        Term value = summand(call);
        return total(call, value, typeOfMean(value.type()), true);
    }

    static DataType typeOfMean(DataType type) {
        return switch (type.kind()) {
            case YEAR_MONTH_INTERVAL -> IntervalType.of(IntervalType.Unit.YEAR, IntervalType.Unit.MONTH);
            case DAY_TIME_INTERVAL -> IntervalType.of(IntervalType.Unit.DAY, IntervalType.Unit.SECOND);
            case DECIMAL -> widened(type, 4, 4);
            case VOID, TINYINT, SMALLINT, INT, BIGINT, FLOAT, DOUBLE -> DataType.DOUBLE;
            default -> throw Types.unexpected(type);
        };
    }

    @SqlFunction(
            name = "count_if",
            signature = "(boolean) -> bigint",
            doc = "The number of rows in which the condition is true.",
            aggregate = true)
    static Term countIf(Invocation call) {
        Term condition = call.arity(1).argument(0, DataType.BOOLEAN);
        return call.function("count", call.function("if", condition, Literal.TRUE, Literal.nullOf(DataType.BOOLEAN)));
    }

    @SqlFunction(
            name = {"bool_and", "every"},
            signature = "(boolean) -> boolean",
            doc = "Whether all the values are true.",
            aggregate = true)
    static Term every(Invocation call) {
        return call.function("min", call.arity(1).argument(0, DataType.BOOLEAN));
    }

    @SqlFunction(
            name = {"bool_or", "any", "some"},
            signature = "(boolean) -> boolean",
            doc = "Whether any of the values is true.",
            aggregate = true)
    static Term any(Invocation call) {
        return call.function("max", call.arity(1).argument(0, DataType.BOOLEAN));
    }

    @SqlFunction(
            name = {"bit_and", "bit_or", "bit_xor"},
            signature = "(integer) -> integer",
            doc = "The values combined bit by bit.",
            aggregate = true)
    static Term bits(Invocation call) {
        Term value = Types.isVoid(call.arity(1).argument(0).type()) ? call.argument(0, DataType.INT) : call.argument(0);
        if (!Types.isIntegral(value.type())) {
            throw call.mismatch(0, "an integer");
        }
        Operator operator = Operator.valueOf(call.name().toUpperCase(Locale.ROOT));
        return AggregateCall.of(call, new BitAggregate(call.name(), operator), value.type(), value);
    }

    private static Term summand(Invocation call) {
        DataType type = call.arity(1).argument(0).type();
        if (type.equals(DataType.TIMESTAMP)) {
            return call.cast(call.argument(0), DataType.DOUBLE);
        }
        boolean exact = Types.isIntegral(type) || type instanceof DecimalType || type instanceof IntervalType;
        return exact ? call.argument(0) : call.argument(0, DataType.DOUBLE);
    }

    private static DataType widened(DataType type, int moreDigits, int moreScale) {
        return type instanceof DecimalType decimal
                ? DecimalType.of(
                        Math.min(decimal.precision() + moreDigits, DecimalType.MAX_PRECISION),
                        Math.min(decimal.scale() + moreScale, DecimalType.MAX_PRECISION))
                : type;
    }

    private static Term total(Invocation call, Term value, DataType type, boolean mean) {
        if (type.equals(DataType.DOUBLE)) {
            return AggregateCall.of(call, new DoubleSum(mean), type, value);
        }
        ExactSum.Overflow overflow = call.name().startsWith("try_")
                ? ExactSum.Overflow.NULL
                : call.ansi() || type instanceof IntervalType
                        ? ExactSum.Overflow.ERROR
                        : type instanceof DecimalType ? ExactSum.Overflow.NULL : ExactSum.Overflow.WRAP;
        return AggregateCall.of(call, new ExactSum(value.type(), type, mean, overflow), type, value);
    }
}
