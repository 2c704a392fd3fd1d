package dev.sinter.engine.function.decimal;

import static dev.sinter.ErrorCondition.CAST_INVALID_INPUT;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.types.DataType;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads booleans, integers and floats from strings, as casts do. */
public final class NumberParser {
    /** A double holds every integer of so many digits. */
    public static final int EXACT_DOUBLE_DIGITS = 15;

    private static final int EXACT_FLOAT_DIGITS = 7;

    private NumberParser() {}

    public static boolean toBoolean(Slice text, Outcome outcome) {
        int start = start(text);
        int end = end(text, start);
        int first = start == end ? 0 : text.byteAt(start);
        String word = switch (first) {
            case 't', 'T' -> "true";
            case 'y', 'Y' -> "yes";
            case 'f', 'F' -> "false";
            case 'n', 'N' -> "no";
            case '1' -> "1";
            case '0' -> "0";
            default -> "";
        };
        if (word.isEmpty() || (end - start > 1 && !spells(text, start, end, word))) {
            return outcome.fail(false, () -> invalid(text, DataType.BOOLEAN));
        }
        return "ty1".indexOf(word.charAt(0)) >= 0;
    }

    private static boolean spells(Slice text, int start, int end, String word) {
        boolean same = end - start == word.length();
        for (int i = 0; same && i < word.length(); i++) {
            same = (text.byteAt(start + i) | ' ') == word.charAt(i);
        }
        return same;
    }

    /** Reads an integer whose type goes up to {@code largest}. If {@code lenient}, it drops a fraction. */
    public static long toInteger(Slice text, DataType type, long largest, boolean lenient, Outcome outcome) {
        int at = start(text);
        int end = end(text, at);
        boolean negative = at < end && text.byteAt(at) == '-';
        if (negative || (at < end && text.byteAt(at) == '+')) {
            at++;
        }
        boolean valid = at < end;
        // Counting downwards reaches the smallest long, which has no opposite.
        long negated = 0;
        for (; at < end && isDigit(text.byteAt(at)); at++) {
            valid &= negated >= Long.MIN_VALUE / 10;
            negated = negated * 10 - (text.byteAt(at) - '0');
            valid &= negated <= 0;
        }
        if (!valid
                || negated < (negative ? ~largest : -largest)
                || (at < end && !(lenient && isFraction(text, at, end)))) {
            return outcome.fail(() -> invalid(text, type));
        }
        return negative ? negated : -negated;
    }

    private static boolean isFraction(Slice text, int start, int end) {
        int at = start + 1;
        while (at < end && isDigit(text.byteAt(at))) {
            at++;
        }
        return at == end && text.byteAt(start) == '.';
    }

    public static double toDouble(Slice text, PlainNumber plain, Outcome outcome) {
        double value = shortDecimal(text, plain, EXACT_DOUBLE_DIGITS);
        return Double.isNaN(value) ? anyFloating(text, DataType.DOUBLE, outcome) : value;
    }

    public static float toFloat(Slice text, PlainNumber plain, Outcome outcome) {
        // A quotient of two floats is the same whether or not it is rounded to a double first.
        double value = shortDecimal(text, plain, EXACT_FLOAT_DIGITS);
        return (float) (Double.isNaN(value) ? anyFloating(text, DataType.FLOAT, outcome) : value);
    }

    /** Reads plain notation with so few digits that one division rounds it right. Gives NaN for anything else. */
    private static double shortDecimal(Slice text, PlainNumber plain, int mostDigits) {
        if (!plain.read(text, mostDigits)) {
            return Double.NaN;
        }
        double value = (double) plain.unscaled / FloatingDecimals.POWERS_OF_TEN[plain.scale];
        return plain.negative ? -value : value;
    }

    private static double anyFloating(Slice text, DataType type, Outcome outcome) {
        String trimmed = text.toString().trim();
        if (JavaNotation.NUMBER.matcher(trimmed).matches()) {
            return type.kind() == DataType.Kind.FLOAT ? Float.parseFloat(trimmed) : Double.parseDouble(trimmed);
        }
        return switch (trimmed.toLowerCase(Locale.ROOT)) {
            case "inf", "+inf", "infinity", "+infinity" -> Double.POSITIVE_INFINITY;
            case "-inf", "-infinity" -> Double.NEGATIVE_INFINITY;
            case "nan" -> Double.NaN;
            default -> outcome.fail(() -> invalid(text, type));
        };
    }

    /** What {@link Double#parseDouble} accepts. Testing first spares a column of bad values an exception for each row. */
    private static final class JavaNotation {
        static final Pattern NUMBER = Pattern.compile("[+-]?(NaN|((\\d++\\.?+\\d*+|\\.\\d++)([eE][+-]?\\d++)?"
                + "|0[xX](\\p{XDigit}++\\.?+\\p{XDigit}*+|\\.\\p{XDigit}++)[pP][+-]?\\d++)[fFdD]?)");
    }

    private static int start(Slice text) {
        int at = 0;
        while (at < text.length() && isBlank(text.byteAt(at))) {
            at++;
        }
        return at;
    }

    private static int end(Slice text, int start) {
        int at = text.length();
        while (at > start && isBlank(text.byteAt(at - 1))) {
            at--;
        }
        return at;
    }

    private static boolean isBlank(byte character) {
        return (character >= 0 && character <= ' ') || character == 0x7F;
    }

    private static boolean isDigit(byte character) {
        return character >= '0' && character <= '9';
    }

    public static SinterException invalid(Slice text, DataType type) {
        return new SinterException(
                CAST_INVALID_INPUT,
                "The string " + Excerpt.of(text) + " is not a valid " + type
                        + ". Correct it, or use try_cast to get null.");
    }
}
