package dev.sinter.engine.function.decimal;

import static dev.sinter.ErrorCondition.NUMERIC_OUT_OF_SUPPORTED_RANGE;

import dev.sinter.SinterException;
import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.types.DecimalType;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Reads and writes decimals as casts do. */
public final class DecimalText {
    /** A sign, a leading zero, a point and 38 digits. */
    private static final int LONGEST_PLAIN = 41;
    /** A number with more zeros than this straight after the point is written with an exponent, in legacy mode. */
    private static final int MAX_LEADING_ZEROS = 5;

    /** The digits that can decide a cast: 38 on each side of the point, and the one that says which way to round. */
    private static final int DECISIVE_DIGITS = 2 * DecimalType.MAX_PRECISION + 1;

    private DecimalText() {}

    public static Slice print(Int128 value, int scale, boolean plain, Slice result, Int128 rest, Int256 exact) {
        int exponentFrom = scale - MAX_LEADING_ZEROS - 1;
        if (!plain && exponentFrom > 0 && !Decimals.exceeds(value, exponentFrom)) {
            return result.clear().append(new BigDecimal(value.toBigInteger(), scale).toString());
        }
        byte[] bytes = result.allocate(LONGEST_PLAIN);
        int at = LONGEST_PLAIN;
        rest.copyFrom(value);
        long chunk = 0;
        for (int digits = 0; chunk != 0 || !rest.isZero() || digits <= scale; digits++) {
            if (digits % Decimals.LONG_DIGITS == 0) {
                chunk = takeLastDigits(rest, exact);
            }
            if (digits == scale && scale > 0) {
                bytes[--at] = '.';
            }
            bytes[--at] = (byte) ('0' + chunk % 10);
            chunk /= 10;
        }
        if (value.high() < 0) {
            bytes[--at] = '-';
        }
        return result.set(bytes, at, LONGEST_PLAIN - at);
    }

    /** Removes the last 18 digits of a value, and returns them without a sign. */
    private static long takeLastDigits(Int128 value, Int256 exact) {
        long low = value.low();
        WideDecimals.rescale(value, -Decimals.LONG_DIGITS, RoundingMode.DOWN, value, exact);
        return Math.abs(low - value.low() * Decimals.powerOfTen(Decimals.LONG_DIGITS));
    }

    /** Returns the unscaled value at the scale of a type, whether or not it fits that. */
    public static Int128 parse(
            Slice text, DecimalType type, Int128 result, Int256 exact, PlainNumber plain, Outcome outcome) {
        if (!plain.read(text, Decimals.LONG_DIGITS)) {
            return parseAnyNotation(text, type, result, outcome);
        }
        result.set(plain.negative ? -plain.unscaled : plain.unscaled);
        return WideDecimals.rescale(result, type.scale() - plain.scale, RoundingMode.HALF_UP, result, exact);
    }

    private static Int128 parseAnyNotation(Slice text, DecimalType type, Int128 result, Outcome outcome) {
        BigDecimal number = read(text.toString().trim());
        if (number == null) {
            return outcome.fail(result, () -> NumberParser.invalid(text, type));
        }
        long wholeDigits = (long) number.precision() - number.scale();
        if (number.signum() == 0 || wholeDigits < -type.scale()) {
            return result.set(0);
        }
        if (wholeDigits > DecimalType.MAX_PRECISION) {
            return outcome.fail(
                    result,
                    () -> new SinterException(
                            NUMERIC_OUT_OF_SUPPORTED_RANGE,
                            "A number has " + wholeDigits
                                    + " digits before the point, and a decimal holds 38. Cast it to a double."));
        }
        return WideDecimals.store(number.setScale(type.scale(), RoundingMode.HALF_UP), result);
    }

    /** Reads only the decisive digits of a number, as {@code BigDecimal} takes quadratic time over them. */
    static @Nullable BigDecimal read(String text) {
        StringBuilder kept = new StringBuilder();
        int significant = 0;
        int droppedWholeDigits = 0;
        boolean inFraction = false;
        boolean inExponent = false;
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            int digit = Character.isDigit(next) ? Character.digit(next, 10) : -1;
            if (digit < 0 && "+-.eE".indexOf(next) < 0) {
                // Looking first spares a column of words an exception for each row.
                return null;
            }
            inFraction |= next == '.';
            inExponent |= next == 'e' || next == 'E';
            if (digit < 0 || inExponent || (digit == 0 && significant == 0) || ++significant <= DECISIVE_DIGITS) {
                kept.append(next);
            } else if (!inFraction) {
                droppedWholeDigits++;
            }
        }
        try {
            return new BigDecimal(kept.toString()).scaleByPowerOfTen(droppedWholeDigits);
        } catch (NumberFormatException | ArithmeticException malformed) {
            return null;
        }
    }
}
