package dev.sinter.engine.function.time;

import static dev.sinter.ErrorCondition.INTERVAL_DIVIDED_BY_ZERO;

import dev.sinter.SinterException;
import dev.sinter.engine.function.decimal.Decimals;
import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.runtime.Outcome;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/** Arithmetic on the months or the microseconds of intervals. Fractions of the result round half away from zero. */
public final class IntervalMath {
    private IntervalMath() {}

    public static long add(long left, long right, Overflow overflow, Outcome outcome) {
        long sum = left + right;
        return ((left ^ sum) & (right ^ sum)) < 0 ? outcome.fail(overflow::error) : sum;
    }

    public static long subtract(long left, long right, Overflow overflow, Outcome outcome) {
        long difference = left - right;
        return ((left ^ right) & (left ^ difference)) < 0 ? outcome.fail(overflow::error) : difference;
    }

    public static long abs(long amount, Overflow overflow, Outcome outcome) {
        return amount == Long.MIN_VALUE ? outcome.fail(overflow::error) : Math.abs(amount);
    }

    public static int toMonths(long amount, Overflow overflow, Outcome outcome) {
        return amount == (int) amount ? (int) amount : outcome.fail(overflow::error);
    }

    public static long multiplyByWhole(long amount, long factor, Overflow overflow, Outcome outcome) {
        return productFits(amount, factor) ? amount * factor : outcome.fail(overflow::error);
    }

    public static long multiplyByDouble(long amount, double factor, Overflow overflow, Outcome outcome) {
        return round((double) amount * factor, overflow, outcome);
    }

    public static long multiplyByDecimal(long amount, Int128 factor, int scale, Overflow overflow, Outcome outcome) {
        if (isSmall(factor, scale) && productFits(amount, factor.low())) {
            return divideByWhole(amount * factor.low(), Decimals.powerOfTen(scale), overflow, outcome);
        }
        return round(toDecimal(factor, scale).multiply(BigDecimal.valueOf(amount)), overflow, outcome);
    }

    public static long divideByWhole(long amount, long divisor, Overflow overflow, Outcome outcome) {
        if (divisor == 0) {
            return outcome.fail(IntervalMath::divisionByZero);
        }
        if (divisor == -1) {
            return subtract(0, amount, overflow, outcome);
        }
        long quotient = amount / divisor;
        long remainder = Math.abs(amount % divisor);
        boolean halfOrMore = Long.compareUnsigned(2 * remainder, Math.abs(divisor)) >= 0;
        return halfOrMore ? quotient + ((amount ^ divisor) >> 63 | 1) : quotient;
    }

    public static long divideByDouble(long amount, double divisor, Overflow overflow, Outcome outcome) {
        return divisor == 0
                ? outcome.fail(IntervalMath::divisionByZero)
                : round((double) amount / divisor, overflow, outcome);
    }

    public static long divideByDecimal(long amount, Int128 divisor, int scale, Overflow overflow, Outcome outcome) {
        if ((divisor.high() | divisor.low()) == 0) {
            return outcome.fail(IntervalMath::divisionByZero);
        }
        if (isSmall(divisor, scale) && productFits(amount, Decimals.powerOfTen(scale))) {
            return divideByWhole(amount * Decimals.powerOfTen(scale), divisor.low(), overflow, outcome);
        }
        BigDecimal quotient = BigDecimal.valueOf(amount).divide(toDecimal(divisor, scale), 0, RoundingMode.HALF_UP);
        return round(quotient, overflow, outcome);
    }

    private static boolean productFits(long left, long right) {
        return Math.multiplyHigh(left, right) == (left * right) >> 63;
    }

    private static boolean isSmall(Int128 unscaled, int scale) {
        return unscaled.fitsLong() && scale <= Decimals.LONG_DIGITS;
    }

    private static BigDecimal toDecimal(Int128 unscaled, int scale) {
        return new BigDecimal(unscaled.toBigInteger(), scale);
    }

    private static long round(double value, Overflow overflow, Outcome outcome) {
        if (value >= -0x1p63 && value < 0x1p63) {
            return Math.abs(value) >= 0x1p52 ? (long) value : value < 0 ? -Math.round(-value) : Math.round(value);
        }
        return outcome.fail(overflow::error);
    }

    private static long round(BigDecimal value, Overflow overflow, Outcome outcome) {
        BigInteger whole = value.setScale(0, RoundingMode.HALF_UP).toBigInteger();
        return whole.bitLength() < Long.SIZE ? whole.longValue() : outcome.fail(overflow::error);
    }

    static SinterException divisionByZero() {
        return new SinterException(
                INTERVAL_DIVIDED_BY_ZERO, "An interval is divided by zero. Use try_divide to get null.");
    }
}
