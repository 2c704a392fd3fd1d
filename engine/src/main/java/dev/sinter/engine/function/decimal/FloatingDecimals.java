package dev.sinter.engine.function.decimal;

import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.runtime.Outcome;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Between decimals and floating-point numbers. As in Spark, a double stands for the digits that it prints as. */
public final class FloatingDecimals {
    /** All those that a double holds exactly. */
    static final double[] POWERS_OF_TEN = {
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19,
        1e20, 1e21, 1e22
    };

    private static final int EXACT_FLOAT_SCALE = 10;

    private FloatingDecimals() {}

    public static double toDouble(Int128 value, int scale, Int256 exact) {
        if (isBelow(value, 1L << 53) && scale < POWERS_OF_TEN.length) {
            return (double) value.low() / POWERS_OF_TEN[scale];
        }
        int binaryScale = binaryScale(value, scale);
        return Math.scalb((double) exact.leadingBits(value, scale, binaryScale), -binaryScale);
    }

    public static float toFloat(Int128 value, int scale, Int256 exact) {
        if (isBelow(value, 1L << 24) && scale <= EXACT_FLOAT_SCALE) {
            return (float) value.low() / (float) POWERS_OF_TEN[scale];
        }
        int binaryScale = binaryScale(value, scale);
        return Math.scalb((float) exact.leadingBits(value, scale, binaryScale), -binaryScale);
    }

    /** Returns the power of two that brings a decimal between 2^61 and 2^63. */
    private static int binaryScale(Int128 value, int scale) {
        long high = value.high();
        long low = value.low();
        return 62
                + UnsignedWords.leadingZeros(
                        UnsignedWords.magnitudeHigh(high, low), UnsignedWords.magnitudeLow(high, low))
                - UnsignedWords.leadingZeros(Decimals.powerOfTenHigh(scale), Decimals.powerOfTen(scale));
    }

    /** Returns the unscaled value at a scale; null for NaN and the infinities, in every mode. */
    public static Int128 toDecimal(double value, int scale, Int128 result, Outcome outcome) {
        double units = units(value, scale, RoundingMode.HALF_UP);
        if (!Double.isNaN(units)) {
            return result.set((long) units);
        }
        return Double.isFinite(value)
                ? WideDecimals.store(BigDecimal.valueOf(value).setScale(scale, RoundingMode.HALF_UP), result)
                : outcome.none(result);
    }

    /** Rounds half up or half even to a number of digits after the point. */
    public static double round(double value, int scale, RoundingMode mode) {
        double units = units(value, scale, mode);
        if (!Double.isNaN(units)) {
            return shift(units, -scale) + 0.0;
        }
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value).setScale(scale, mode).doubleValue()
                : value;
    }

    /**
     * Returns how many units of {@code 10^-scale} a value rounds to, or NaN if doubles cannot tell. A midpoint of up to
     * 15 digits is what its nearest double prints as, so comparing with that double compares the printed digits.
     */
    private static double units(double value, int scale, RoundingMode mode) {
        if (Math.abs(scale) >= POWERS_OF_TEN.length) {
            return Double.NaN;
        }
        double size = Math.abs(value);
        double below = Math.floor(shift(size, scale));
        double midpoint = shift(below + 0.5, -scale);
        boolean up = size > midpoint || (size == midpoint && (mode == RoundingMode.HALF_UP || (long) below % 2 != 0));
        return below < 1e14 ? Math.copySign(up ? below + 1 : below, value) : Double.NaN;
    }

    private static double shift(double value, int digits) {
        return digits >= 0 ? value * POWERS_OF_TEN[digits] : value / POWERS_OF_TEN[-digits];
    }

    private static boolean isBelow(Int128 value, long bound) {
        return value.fitsLong() && value.low() < bound && value.low() > -bound;
    }
}
