package dev.sinter.engine.function.decimal;

import dev.sinter.engine.runtime.Int128;
import dev.sinter.types.DecimalType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/**
 * Arithmetic on unscaled values of up to 38 digits. Nothing here fails: a result that is too large comes back as some
 * value of more than 38 digits, for the caller to check if its types allow that.
 *
 * <p>Most values are far smaller than their types allow, so each method tries longs first. Only a remainder beyond a long,
 * and a division of scales far apart, allocate. A {@code shift} is the right side's scale less the left side's.
 */
public final class WideDecimals {
    private WideDecimals() {}

    /** Adds values of one scale whose sum is known to fit. */
    public static Int128 sum(Int128 left, Int128 right, Int128 result) {
        long low = left.low() + right.low();
        return result.set(left.high() + right.high() + UnsignedWords.below(low, left.low()), low);
    }

    /** Subtracts values of one scale whose difference is known to fit. */
    public static Int128 difference(Int128 left, Int128 right, Int128 result) {
        return result.set(
                left.high() - right.high() - UnsignedWords.below(left.low(), right.low()), left.low() - right.low());
    }

    public static Int128 product(long left, long right, Int128 result) {
        return result.set(Math.multiplyHigh(left, right), left * right);
    }

    /** Adds or subtracts at the greater scale, and then rounds {@code dropped} digits off. */
    public static Int128 add(
            Int128 left, Int128 right, boolean subtract, int shift, int dropped, Int128 result, Int256 exact) {
        if (staysLong(left, shift) && staysLong(right, -shift)) {
            long addend = scaled(right, -shift);
            return rounded(scaled(left, shift) + (subtract ? -addend : addend), dropped, result);
        }
        if (shift > 0) {
            exact.set(left, shift).negateIf(subtract).add(right).negateIf(subtract);
        } else {
            exact.set(right, -shift).negateIf(subtract).add(left);
        }
        return exact.dropDigits(dropped, RoundingMode.HALF_UP).into(result);
    }

    /** Multiplies, and then rounds {@code dropped} digits off. */
    public static Int128 multiply(Int128 left, Int128 right, int dropped, Int128 result, Int256 exact) {
        if (left.fitsLong() && right.fitsLong()) {
            product(left.low(), right.low(), result);
            return dropped == 0 ? result : rescale(result, -dropped, RoundingMode.HALF_UP, result, exact);
        }
        return exact.setProduct(left, right.high(), right.low())
                .dropDigits(dropped, RoundingMode.HALF_UP)
                .into(result);
    }

    /** Returns {@code left * 10^shift / right}, in a mode that treats both signs alike. */
    public static Int128 divide(Int128 left, Int128 right, int shift, RoundingMode mode, Int128 result, Int256 exact) {
        if (staysLong(left, shift) && staysLong(right, -shift)) {
            long divisor = scaled(right, -shift);
            return result.set(Long.signum(divisor) * Decimals.divide(scaled(left, shift), Math.abs(divisor), mode));
        }
        if (shift >= 0 && shift <= DecimalType.MAX_PRECISION) {
            return exact.set(left, shift)
                    .divide(right.high(), right.low(), mode)
                    .into(result);
        }
        return store(
                new BigDecimal(left.toBigInteger(), -shift).divide(new BigDecimal(right.toBigInteger()), 0, mode),
                result);
    }

    /** Returns the remainder at the greater scale; if {@code positive}, as {@code pmod} gives it. */
    public static Int128 remainder(Int128 left, Int128 right, int shift, boolean positive, Int128 result) {
        if (staysLong(left, shift) && staysLong(right, -shift)) {
            long divisor = scaled(right, -shift);
            long rest = scaled(left, shift) % divisor;
            return result.set(positive && rest < 0 && divisor > 0 ? rest + divisor : rest);
        }
        BigInteger divisor = right.toBigInteger().multiply(BigInteger.TEN.pow(Math.max(-shift, 0)));
        BigInteger dividend = left.toBigInteger().multiply(BigInteger.TEN.pow(Math.max(shift, 0)));
        BigInteger rest = positive && divisor.signum() > 0 ? dividend.mod(divisor) : dividend.remainder(divisor);
        return store(new BigDecimal(rest), result);
    }

    /** Multiplies by {@code 10^digits}, which may be negative and is at most 38. */
    public static Int128 rescale(Int128 value, int digits, RoundingMode mode, Int128 result, Int256 exact) {
        if (value.fitsLong() && digits <= Decimals.LONG_DIGITS) {
            return digits >= 0
                    ? product(value.low(), Decimals.powerOfTen(digits), result)
                    : result.set(Decimals.dropDigits(value.low(), -digits, mode));
        }
        return exact.set(value, digits).dropDigits(-digits, mode).into(result);
    }

    static Int128 store(BigDecimal value, Int128 result) {
        BigInteger unscaled = value.unscaledValue();
        return unscaled.bitLength() < 2 * Long.SIZE ? result.set(unscaled) : tooLarge(result);
    }

    static Int128 tooLarge(Int128 result) {
        return result.set(Long.MAX_VALUE, 0);
    }

    private static Int128 rounded(long value, int dropped, Int128 result) {
        return result.set(dropped == 0 ? value : Decimals.dropDigits(value, dropped, RoundingMode.HALF_UP));
    }

    /** Whether a value has at most 18 digits once it has gained this many zeros, if any. */
    private static boolean staysLong(Int128 value, int zeros) {
        return value.fitsLong()
                && zeros <= Decimals.LONG_DIGITS
                && !Decimals.exceeds(value.low(), Decimals.LONG_DIGITS - Math.max(zeros, 0));
    }

    private static long scaled(Int128 value, int zeros) {
        return zeros > 0 ? value.low() * Decimals.powerOfTen(zeros) : value.low();
    }
}
