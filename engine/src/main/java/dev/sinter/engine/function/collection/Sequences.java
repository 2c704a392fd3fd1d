package dev.sinter.engine.function.collection;

import static dev.sinter.ErrorCondition.INVALID_PARAMETER_VALUE;
import static dev.sinter.engine.emit.Exprs.convert;

import dev.sinter.SinterException;
import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.time.CalendarIntervals;
import dev.sinter.engine.function.time.Micros;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.Limits;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Operator;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.IntervalType;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** {@code sequence}. Its elements are worked out from their index, so exploding one builds nothing. */
public final class Sequences {
    private Sequences() {}

    @SqlFunction(
            name = "sequence",
            signature = "(start T, stop T[, step]) -> array<T>",
            doc = "The integers, dates or timestamps from start to stop, by 1 or one day unless a step is given.")
    static Term sequence(Invocation call) {
        List<Term> arguments = call.arity(2, 3).arguments();
        boolean byInterval = call.count() == 3
                && (call.argument(2).type() instanceof IntervalType
                        || call.argument(2).type().equals(DataType.CALENDAR_INTERVAL));
        arguments = new ArrayList<>(call.unify(arguments.subList(0, byInterval ? 2 : call.count())));
        DataType type = arguments.get(0).type();
        if (Types.isIntegral(type) && !byInterval) {
            return call.apply(OfIntegers.INSTANCE, ArrayType.of(type), arguments);
        }
        if (!Set.of(DataType.DATE, DataType.TIMESTAMP, DataType.TIMESTAMP_NTZ).contains(type)
                || (call.count() == 3 && !byInterval)) {
            throw call.mismatch(0, "an integer with an integer step, or a date or timestamp with an interval");
        }
        if (byInterval) {
            arguments.add(call.argument(2));
        }
        ZoneId zone = type.equals(DataType.TIMESTAMP_NTZ)
                ? ZoneOffset.UTC
                : call.binder().zone();
        return call.apply(new OfTimes(zone), ArrayType.of(type), arguments);
    }

    public static int length(long start, long stop, long step) {
        if (start == stop) {
            return 1;
        }
        checkDirection(start, stop, step);
        long steps = step > 0 ? Long.divideUnsigned(stop - start, step) : Long.divideUnsigned(start - stop, -step);
        return Limits.checkElements(steps < 0 || steps == Long.MAX_VALUE ? Long.MAX_VALUE : steps + 1);
    }

    static void checkDirection(long start, long stop, long step) {
        if (start != stop && Long.signum(step) != Long.compare(stop, start)) {
            throw new SinterException(
                    INVALID_PARAMETER_VALUE,
                    "The step of sequence never gets from its start to its stop. Change its sign or size.");
        }
    }

    private static Expr stepOf(Code code, List<Value> arguments, long unit) {
        return code.let(
                "step",
                arguments.size() == 3
                        ? convert(arguments.get(2).code(), long.class)
                        : Exprs.choose(
                                Exprs.less(
                                        arguments.get(1).code(),
                                        arguments.get(0).code()),
                                Exprs.constant(-unit),
                                Exprs.constant(unit)));
    }

    private enum OfIntegers implements Lowering.Strict {
        INSTANCE;

        @Override
        public String label() {
            return "sequence";
        }

        @Override
        public Value apply(Code code, Call call, List<Value> arguments) {
            DataType type = Types.elementOf(call.type());
            Expr start = convert(arguments.get(0).code(), long.class);
            Expr step = stepOf(code, arguments, 1);
            code.at(call.position());
            Expr length = code.let(
                    "length",
                    Exprs.call(
                            Sequences.class,
                            "length",
                            start,
                            convert(arguments.get(1).code(), long.class),
                            step));
            return Value.array(Elements.of(type, length, index -> {
                Expr element = Exprs.add(start, Exprs.binary(convert(index, long.class), Operator.MULTIPLY, step));
                return Value.of(code, type, convert(element, Types.carrier(type)));
            }));
        }
    }

    /** Returns the months, the days and the microseconds of the step. */
    private static List<Expr> partsOfStep(Code code, List<Value> arguments) {
        DataType.Kind kind = arguments.size() == 3 ? arguments.get(2).type().kind() : DataType.Kind.DAY_TIME_INTERVAL;
        if (kind == DataType.Kind.CALENDAR_INTERVAL) {
            Expr interval = code.let("step", arguments.get(2).code());
            return Stream.of("months", "days", "micros")
                    .map(part -> Exprs.call(CalendarIntervals.class, part, interval))
                    .toList();
        }
        Expr step = stepOf(code, arguments, Micros.PER_DAY);
        Expr day = Exprs.constant(Micros.PER_DAY);
        return kind == DataType.Kind.YEAR_MONTH_INTERVAL
                ? List.of(convert(step, int.class), Exprs.constant(0), Exprs.constant(0L))
                : List.of(
                        Exprs.constant(0),
                        Exprs.binary(step, Operator.DIVIDE, day),
                        Exprs.binary(step, Operator.REMAINDER, day));
    }

    private record OfTimes(ZoneId zone) implements Lowering.Strict {
        @Override
        public String label() {
            return "sequence";
        }

        @Override
        public Value apply(Code code, Call call, List<Value> arguments) {
            DataType type = Types.elementOf(call.type());
            boolean ofDates = type.equals(DataType.DATE);
            Expr steps = code.state().object(TimeSteps.class, "steps", environment -> new TimeSteps(zone, ofDates));
            List<Expr> step = partsOfStep(code, arguments);
            code.at(call.position());
            Expr length = code.let(
                    "length",
                    Exprs.invoke(
                            steps,
                            "start",
                            convert(arguments.get(0).code(), long.class),
                            convert(arguments.get(1).code(), long.class),
                            step.get(0),
                            convert(step.get(1), long.class),
                            step.get(2)));
            return Value.array(Elements.of(
                    type,
                    length,
                    index -> Value.of(code, type, convert(Exprs.invoke(steps, "get", index), Types.carrier(type)))));
        }
    }
}
