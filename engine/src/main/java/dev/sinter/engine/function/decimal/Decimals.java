package dev.sinter.engine.function.decimal;

import static dev.sinter.ErrorCondition.NUMERIC_VALUE_OUT_OF_RANGE;

import dev.sinter.SinterException;
import dev.sinter.engine.runtime.Int128;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.DecimalType;
import java.math.RoundingMode;

/** Powers of ten, rounding on longs, and the checks that a value has no more digits than its type. */
public final class Decimals {
    /** The most digits that always fit a long. */
    public static final int LONG_DIGITS = RowLayout.MAX_LONG_DIGITS;

    private static final long[] POWERS_HIGH = new long[DecimalType.MAX_PRECISION + 1];
    private static final long[] POWERS_LOW = new long[DecimalType.MAX_PRECISION + 1];

    static {
        POWERS_LOW[0] = 1;
        for (int i = 1; i < POWERS_LOW.length; i++) {
            POWERS_LOW[i] = POWERS_LOW[i - 1] * 10;
            POWERS_HIGH[i] = POWERS_HIGH[i - 1] * 10 + UnsignedWords.multiplyHigh(POWERS_LOW[i - 1], 10);
        }
    }

    private Decimals() {}

    /** Returns a power of ten; beyond {@link #LONG_DIGITS}, its low 64 bits. */
    public static long powerOfTen(int exponent) {
        return POWERS_LOW[exponent];
    }

    static long powerOfTenHigh(int exponent) {
        return POWERS_HIGH[exponent];
    }

    /** Divides by a positive number. */
    public static long divide(long value, long divisor, RoundingMode mode) {
        long quotient = value / divisor;
        long rest = Math.abs(value - quotient * divisor);
        return roundsAway(mode, value < 0, quotient, rest, divisor) ? quotient + (value >> 63 | 1) : quotient;
    }

    /** Divides by any power of ten. */
    public static long dropDigits(long value, int digits, RoundingMode mode) {
        long kept = value;
        for (int excess = digits - LONG_DIGITS; excess > 0; excess--) {
            // A last digit of 0 or 5 would pass for an exact result, or an exact half.
            long shorter = kept / 10;
            kept = shorter % 5 == 0 ? shorter + Long.signum(kept % 10) : shorter;
        }
        return divide(kept, powerOfTen(Math.min(digits, LONG_DIGITS)), mode);
    }

    /** Returns whether a truncated quotient must move away from zero, given the size of the remainder. */
    static boolean roundsAway(RoundingMode mode, boolean negative, long quotient, long rest, long divisor) {
        if (mode == RoundingMode.HALF_UP) {
            return rest >= divisor - rest;
        }
        if (mode == RoundingMode.HALF_EVEN) {
            return rest + (quotient & 1) > divisor - rest;
        }
        return rest != 0 && mode == (negative ? RoundingMode.FLOOR : RoundingMode.CEILING);
    }

    public static boolean exceeds(long value, int precision) {
        return precision <= LONG_DIGITS && (value >= POWERS_LOW[precision] || value <= -POWERS_LOW[precision]);
    }

    public static boolean exceeds(Int128 value, int precision) {
        return value.fitsLong() ? exceeds(value.low(), precision) : exceeds(value.high(), value.low(), precision);
    }

    private static boolean exceeds(long high, long low, int precision) {
        return UnsignedWords.compare(
                        UnsignedWords.magnitudeHigh(high, low),
                        UnsignedWords.magnitudeLow(high, low),
                        POWERS_HIGH[precision],
                        POWERS_LOW[precision])
                >= 0;
    }

    public static SinterException outOfRange(int precision, int scale) {
        return new SinterException(
                NUMERIC_VALUE_OUT_OF_RANGE,
                "A value does not fit " + DecimalType.of(precision, scale) + ", which has " + (precision - scale)
                        + " digits before the point. Use a type with more, or try_cast or another try_ function to"
                        + " get null.");
    }
}
