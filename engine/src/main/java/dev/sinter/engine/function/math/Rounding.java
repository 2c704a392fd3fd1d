package dev.sinter.engine.function.math;

import static dev.sinter.ErrorCondition.ARITHMETIC_OVERFLOW;
import static dev.sinter.ErrorCondition.NON_FOLDABLE_ARGUMENT;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.CastMode;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.MethodCall;
import dev.sinter.engine.function.Retype;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.decimal.Decimals;
import dev.sinter.engine.function.decimal.FloatingDecimals;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.IntervalType;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;

/** Rounds numbers to a number of digits, or to a bucket. */
public final class Rounding {
    private static final String ROUND = "(number, scale int = 0) -> number";
    private static final String DIRECTED = "(number[, scale int]) -> bigint or decimal";
    /** A scale beyond this, either way, has the same effect on any number. */
    private static final int FARTHEST_SCALE = 400;

    private Rounding() {}

    @SqlFunction(
            name = "round",
            signature = ROUND,
            doc = "A number rounded to a count of digits after the point, with halves away from zero.")
    static Term round(Invocation call) {
        return nearest(call, RoundingMode.HALF_UP);
    }

    @SqlFunction(
            name = "bround",
            signature = ROUND,
            doc = "A number rounded to a count of digits after the point, with halves to the even neighbour.")
    static Term roundHalfEven(Invocation call) {
        return nearest(call, RoundingMode.HALF_EVEN);
    }

    @SqlFunction(
            name = {"ceil", "ceiling"},
            signature = DIRECTED,
            doc = "A number rounded up, to a whole one or to a count of digits after the point.")
    static Term ceiling(Invocation call) {
        return directed(call, RoundingMode.CEILING);
    }

    @SqlFunction(
            name = "floor",
            signature = DIRECTED,
            doc = "A number rounded down, to a whole one or to a count of digits after the point.")
    static Term floor(Invocation call) {
        return directed(call, RoundingMode.FLOOR);
    }

    @SqlFunction(
            name = "rint",
            signature = "(double) -> double",
            doc = "The nearest whole double, with halves to the even neighbour.")
    public static double rint(double x) {
        return Math.rint(x);
    }

    @SqlFunction(
            name = "width_bucket",
            signature = "(T, from T, to T, buckets bigint) -> bigint",
            doc =
                    "Which of equal buckets a number or an interval is in, from 1; 0 before them, and one more after them.")
    static Term widthBucket(Invocation call) {
        DataType first = call.arity(4).argument(0).type();
        List<Term> arguments = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            if (!(first instanceof IntervalType)) {
                arguments.add(call.cast(Operands.number(call, i), DataType.DOUBLE));
            } else if (call.argument(i).type().kind() == first.kind()) {
                DataType count = Types.carrier(first) == int.class ? DataType.INT : DataType.BIGINT;
                arguments.add(call.cast(Retype.of(call.argument(i), count), DataType.DOUBLE));
            } else {
                throw call.mismatch(i, "an interval like " + first);
            }
        }
        arguments.add(call.argument(3, DataType.BIGINT));
        return call.apply(
                call.method(Rounding.class, "bucketOf").raising(false).failing(false), DataType.BIGINT, arguments);
    }

    public static long bucketOf(double value, double from, double to, long buckets, Outcome outcome) {
        if (buckets <= 0
                || buckets == Long.MAX_VALUE
                || Double.isNaN(value)
                || from == to
                || !Double.isFinite(from)
                || !Double.isFinite(to)) {
            return outcome.none();
        }
        if (from < to ? value < from : value > from) {
            return 0;
        }
        if (from < to ? value >= to : value <= to) {
            return buckets + 1;
        }
        return (long) ((double) buckets * (value - from) / (to - from)) + 1;
    }

    private static Term nearest(Invocation call, RoundingMode mode) {
        Term number = Operands.number(call.arity(1, 2), 0);
        Literal digits = call.constantOr(1, Literal.of(0));
        DataType type = number.type();
        if (digits.isNull()) {
            return Literal.nullOf(type instanceof DecimalType decimal ? roundedType(decimal, 0) : type);
        }
        int scale = scale(digits);
        if (type instanceof DecimalType) {
            return ofDecimal(call, number, scale, mode);
        }
        if (Types.isFloating(type)) {
            MethodCall round = call.method(FloatingDecimals.class, "round")
                    .with(scale, mode)
                    .failing(false);
            return call.cast(call.apply(round, DataType.DOUBLE, call.cast(number, DataType.DOUBLE)), type);
        }
        if (scale >= 0) {
            return number;
        }
        MethodCall round = call.method(Rounding.class, "ofInteger")
                .with(Math.min(-scale, DecimalType.MAX_PRECISION), mode, Integers.bits(type), call.ansi())
                .failing(call.ansi());
        Term rounded = call.apply(round, DataType.BIGINT, call.cast(number, DataType.BIGINT));
        return call.binder().cast(rounded, type, CastMode.LEGACY, call.position());
    }

    private static Term directed(Invocation call, RoundingMode mode) {
        Term number = Operands.number(call.arity(1, 2), 0);
        if (call.count() == 2) {
            Term given = call.known(1);
            Literal digits = given.isConstant() && given.type().equals(DataType.INT)
                    ? call.constant(1, DataType.INT)
                    : Literal.nullOf(DataType.INT);
            if (digits.isNull()) {
                throw new SinterException(
                        NON_FOLDABLE_ARGUMENT,
                        "The scale of " + call.name() + " is " + given + ". Give a constant int that is not null.");
            }
            Term decimal = call.cast(
                    call.argument(0), DecimalTypes.standingFor(call.argument(0).type()));
            return ofDecimal(call, decimal, scale(digits), mode);
        }
        if (number.type() instanceof DecimalType decimal) {
            return decimal.scale() == 0 ? number : ofDecimal(call, number, 0, mode);
        }
        if (Types.isIntegral(number.type())) {
            return call.cast(number, DataType.BIGINT);
        }
        MethodCall round = call.method(Rounding.class, "toLong")
                .with(mode == RoundingMode.CEILING, call.ansi())
                .failing(call.ansi());
        return call.apply(round.cheap(), DataType.BIGINT, call.cast(number, DataType.DOUBLE));
    }

    private static int scale(Literal digits) {
        return Math.max(-FARTHEST_SCALE, Math.min(digits.intValue(), FARTHEST_SCALE));
    }

    private static DecimalType roundedType(DecimalType type, int scale) {
        int whole = Math.max(DecimalTypes.wholeDigits(type), -scale) + 1;
        return DecimalTypes.bounded(whole, Math.max(0, Math.min(type.scale(), scale)));
    }

    private static Term ofDecimal(Invocation call, Term number, int scale, RoundingMode mode) {
        DecimalType from = (DecimalType) number.type();
        DecimalType type = roundedType(from, scale);
        int position = call.position();
        if (scale >= 0) {
            return Rescale.of(number, type.scale() - from.scale(), mode, type, OnFailure.IGNORE, position);
        }
        DecimalType counted = DecimalTypes.bounded(DecimalTypes.wholeDigits(from) + scale + 1, 0);
        Term units = Rescale.of(number, scale - from.scale(), mode, counted, OnFailure.IGNORE, position);
        // Spark raises here in legacy mode too.
        return Rescale.of(units, Math.min(-scale, DecimalType.MAX_PRECISION), mode, type, OnFailure.RAISE, position);
    }

    public static long ofInteger(long value, int zeros, RoundingMode mode, int bits, boolean checked) {
        long units = Decimals.dropDigits(value, zeros, mode);
        long unit = Decimals.powerOfTen(zeros);
        long rounded = units * unit;
        boolean beyondLong = zeros > Decimals.LONG_DIGITS ? units != 0 : Checked.productOverflows(units, unit);
        if (checked && (beyondLong || rounded >> (bits - 1) != rounded >> 63)) {
            throw overflow(String.valueOf(value));
        }
        return rounded;
    }

    public static long toLong(double value, boolean up, boolean checked) {
        double whole = up ? Math.ceil(value) : Math.floor(value);
        if (checked && (whole >= 0x1p63 || whole < -0x1p63)) {
            throw overflow(String.valueOf(value));
        }
        return (long) whole;
    }

    private static SinterException overflow(String value) {
        return new SinterException(
                ARITHMETIC_OVERFLOW, "Rounding " + value + " overflows the result's type. Cast it to a decimal first.");
    }
}
