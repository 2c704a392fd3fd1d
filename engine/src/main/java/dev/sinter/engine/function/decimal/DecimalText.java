package dev.sinter.engine.function.decimal;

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
    private static final int MOST_LEADING_ZEROS = 5;

    private DecimalText() {}

    public static Slice print(Int128 value, int scale, boolean plain, Slice result) {
        if (!value.fitsLong() || (!plain && scale > MOST_LEADING_ZEROS + 1)) {
            BigDecimal number = new BigDecimal(value.toBigInteger(), scale);
            return result.clear().append(plain ? number.toPlainString() : number.toString());
        }
        byte[] bytes = result.allocate(LONGEST_PLAIN);
        int at = LONGEST_PLAIN;
        long rest = value.low();
        for (int digits = 0; rest != 0 || digits <= scale; digits++) {
            if (digits == scale && scale > 0) {
                bytes[--at] = '.';
            }
            bytes[--at] = (byte) ('0' + Math.abs(rest % 10));
            rest /= 10;
        }
        if (value.low() < 0) {
            bytes[--at] = '-';
        }
        return result.set(bytes, at, LONGEST_PLAIN - at);
    }

    /** Returns the unscaled value at a scale, whatever its precision. */
    public static Int128 parse(Slice text, int scale, Int128 result, Int256 exact, Outcome outcome) {
        int length = text.length();
        boolean negative = length > 0 && text.byteAt(0) == '-';
        long unscaled = 0;
        int digits = 0;
        int point = -1;
        for (int at = negative ? 1 : 0; at < length; at++) {
            int next = text.byteAt(at);
            if (next >= '0' && next <= '9' && digits++ < Decimals.LONG_DIGITS) {
                unscaled = unscaled * 10 + (next - '0');
            } else if (next == '.' && point < 0) {
                point = digits;
            } else {
                return parseAnyNotation(text, scale, result, outcome);
            }
        }
        if (digits == 0) {
            return outcome.fail(result, () -> invalid(text));
        }
        int shift = point < 0 ? scale : scale - (digits - point);
        return WideDecimals.rescale(
                result.set(negative ? -unscaled : unscaled), shift, RoundingMode.HALF_UP, result, exact);
    }

    private static Int128 parseAnyNotation(Slice text, int scale, Int128 result, Outcome outcome) {
        BigDecimal number = read(text.toString().trim());
        if (number == null) {
            return outcome.fail(result, () -> invalid(text));
        }
        long wholeDigits = (long) number.precision() - number.scale();
        if (number.signum() == 0 || wholeDigits < -scale) {
            return result.set(0);
        }
        if (wholeDigits > DecimalType.MAX_PRECISION) {
            return outcome.fail(
                    result,
                    () -> new SinterException(
                            "NUMERIC_OUT_OF_SUPPORTED_RANGE",
                            "A number has " + wholeDigits
                                    + " digits before the point, and a decimal holds 38. Cast it to a double."));
        }
        return WideDecimals.store(number.setScale(scale, RoundingMode.HALF_UP), result);
    }

    private static @Nullable BigDecimal read(String text) {
        // Looking first spares a column of words an exception for each row.
        if (!text.chars().allMatch(c -> Character.isDigit(c) || "+-.eE".indexOf(c) >= 0)) {
            return null;
        }
        try {
            return new BigDecimal(text);
        } catch (NumberFormatException malformed) {
            return null;
        }
    }

    private static SinterException invalid(Slice text) {
        return new SinterException(
                "CAST_INVALID_INPUT",
                "The string '" + text + "' is not a valid decimal. Correct it, or use try_cast to get null.");
    }
}
