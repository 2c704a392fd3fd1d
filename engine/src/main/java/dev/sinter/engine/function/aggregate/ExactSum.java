package dev.sinter.engine.function.aggregate;

import static dev.sinter.ErrorCondition.ARITHMETIC_OVERFLOW;
import static dev.sinter.ErrorCondition.NUMERIC_VALUE_OUT_OF_RANGE;
import static dev.sinter.engine.emit.Exprs.call;

import dev.sinter.SinterException;
import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.decimal.Decimals;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;

/**
 * A sum or a mean of integers, decimals or intervals. The state is the count and a sum of 128 or 192 bits, which no number of
 * rows can overflow. Only the result is checked, so it does not depend on the order in which threads meet the rows.
 */
public record ExactSum(DataType input, DataType output, boolean mean, Overflow overflow) implements AggregateFunction {
    private static final int COUNT = 0;
    private static final int LOW = 1;
    private static final int HIGH = 2;
    private static final int TOP = 3;

    /** What a result that does not fit becomes. */
    public enum Overflow {
        ERROR,
        /** In a window, Spark names the overflow of a decimal sum as it does that of a cast. */
        RANGE_ERROR,
        NULL,
        WRAP
    }

    @Override
    public String label() {
        return mean ? "avg" : "sum";
    }

    @Override
    public int words() {
        return isWide() ? TOP + 1 : TOP;
    }

    /** Longs cannot add up to more than 128 bits, and so have no top word. */
    private boolean isWide() {
        return RowLayout.isWideDecimal(input);
    }

    @Override
    public AggregateFunction sharedState() {
        return new ExactSum(input, input, false, Overflow.WRAP);
    }

    @Override
    public AggregateFunction inWindow() {
        return overflow == Overflow.ERROR && input instanceof DecimalType
                ? new ExactSum(input, output, mean, Overflow.RANGE_ERROR)
                : this;
    }

    @Override
    public void add(Code code, Call call, Accumulator state, List<Value> arguments) {
        Value value = arguments.get(0);
        Expr addend = RowLayout.isWideDecimal(input) ? value.code() : Exprs.convert(value.code(), long.class);
        code.when(
                Exprs.not(value.isNull()),
                () -> code.run(call(ExactSum.class, "add", state.words(), state.firstWord(), addend)));
    }

    @Override
    public void merge(Code code, Call call, Accumulator state, Accumulator later) {
        code.run(call(ExactSum.class, "merge", state.words(), state.firstWord(), later.words(), later.firstWord()));
        if (isWide()) {
            state.addToWord(TOP, later.word(TOP));
        }
    }

    @Override
    public Value result(Code code, Call call, Accumulator state) {
        Expr result = code.state().wide();
        Expr self = code.state().constant(ExactSum.class, this);
        code.at(call.position());
        Expr isNull = Exprs.not(Exprs.invoke(self, "finish", state.words(), state.firstWord(), result));
        Class<?> carrier = Types.carrier(output);
        return Value.unless(
                code,
                isNull,
                output,
                () -> Value.of(
                        code,
                        output,
                        carrier.isPrimitive() ? Exprs.convert(Exprs.invoke(result, "low"), carrier) : result));
    }

    /** The low word is signed, so that a sum which fits a long never carries: the value is TOP:HIGH * 2^64 + LOW. */
    public static void add(long[] words, int at, long value) {
        long before = words[at + LOW];
        long after = before + value;
        words[at + COUNT]++;
        words[at + LOW] = after;
        if (((before ^ after) & (value ^ after)) < 0) {
            addHigh(words, at, value < 0 ? -1 : 1);
        }
    }

    public static void add(long[] words, int at, Int128 value) {
        add(words, at, value.low());
        if (!value.fitsLong()) {
            addHigh(words, at, value.high() + (value.low() >>> 63));
        }
    }

    private static void addHigh(long[] words, int at, long value) {
        long before = words[at + HIGH];
        long after = before + value;
        words[at + HIGH] = after;
        if (((before ^ after) & (value ^ after)) < 0) {
            words[at + TOP] += value < 0 ? -1 : 1;
        }
    }

    public static void merge(long[] words, int at, long[] later, int laterAt) {
        add(words, at, later[laterAt + LOW]);
        addHigh(words, at, later[laterAt + HIGH]);

        words[at + COUNT] += later[laterAt + COUNT] - 1;
    }

    /** Puts the unscaled result in {@code result}, or returns false if it is null. */
    public boolean finish(long[] words, int at, Int128 result) {
        if (words[at + COUNT] == 0) {
            return false;
        }
        long top = isWide() ? words[at + TOP] : 0;
        boolean small = words[at + HIGH] == 0 && top == 0;
        if (!mean && (overflow == Overflow.WRAP || (small && holds(output, words[at + LOW])))) {
            result.set(words[at + LOW]);
            return true;
        }
        if (mean
                && small
                && moreScale() <= Decimals.LONG_DIGITS
                && !Decimals.exceeds(words[at + LOW], Decimals.LONG_DIGITS - moreScale())) {
            long quotient = Decimals.divide(
                    words[at + LOW] * Decimals.powerOfTen(moreScale()), words[at + COUNT], RoundingMode.HALF_UP);
            if (holds(output, quotient) && holds(sumType(), words[at + LOW])) {
                result.set(quotient);
                return true;
            }
        }
        BigInteger total = BigInteger.valueOf(top)
                .shiftLeft(Long.SIZE)
                .add(BigInteger.valueOf(words[at + HIGH]))
                .shiftLeft(Long.SIZE)
                .add(BigInteger.valueOf(words[at + LOW]));
        BigInteger exact = mean ? divide(total, words[at + COUNT]) : total;
        if (holds(output, exact) && (!mean || holds(sumType(), total))) {
            result.set(exact);
            return true;
        }
        if (overflow == Overflow.ERROR || overflow == Overflow.RANGE_ERROR) {
            throw new SinterException(
                    overflow == Overflow.RANGE_ERROR || holds(sumType(), total)
                            ? NUMERIC_VALUE_OUT_OF_RANGE
                            : ARITHMETIC_OVERFLOW,
                    "The " + label() + " is too large for " + output + ". Cast the values to double, or use try_"
                            + label() + ".");
        }
        return false;
    }

    private int moreScale() {
        return output instanceof DecimalType decimal ? decimal.scale() - ((DecimalType) input).scale() : 0;
    }

    private BigInteger divide(BigInteger total, long count) {
        return new BigDecimal(total)
                .divide(BigDecimal.valueOf(count), moreScale(), RoundingMode.HALF_UP)
                .unscaledValue();
    }

    /** The type in which Spark adds the values up. */
    private DataType sumType() {
        return mean && input instanceof DecimalType ? DecimalType.of(DecimalType.MAX_PRECISION, 0) : output;
    }

    private static boolean holds(DataType type, long value) {
        if (type instanceof DecimalType decimal) {
            return decimal.precision() > RowLayout.MAX_LONG_DIGITS || !Decimals.exceeds(value, decimal.precision());
        }
        return Types.carrier(type) == long.class || value == (int) value;
    }

    private static boolean holds(DataType type, BigInteger value) {
        return type instanceof DecimalType decimal
                ? value.abs().compareTo(BigInteger.TEN.pow(decimal.precision())) < 0
                : value.bitLength() < RowLayout.elementWidth(type) * Byte.SIZE;
    }
}
