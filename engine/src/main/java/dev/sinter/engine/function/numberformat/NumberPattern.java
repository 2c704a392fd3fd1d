package dev.sinter.engine.function.numberformat;

import static dev.sinter.ErrorCondition.DECIMAL_PRECISION_EXCEEDS_MAX_PRECISION;
import static dev.sinter.ErrorCondition.INVALID_FORMAT;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.types.DecimalType;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A number format that has been checked.
 *
 * @param symbols one character for each element: {@code 0} for a digit that must be there, {@code 9} for one that may,
 *     {@code M} for {@code MI}, the two angle brackets for {@code PR}, and {@code , . $ S} for themselves
 */
public record NumberPattern(String text, String symbols, int wholeDigits, int scale) {
    private static final Pattern ORDER = Pattern.compile("<?[MS]?\\$?[09,]*\\.?[09]*[MS>]?");

    static NumberPattern of(String text) {
        String symbols = symbolsOf(text);
        int point = symbols.indexOf('.');
        int digits = digitsIn(symbols);
        if (digits == 0) {
            throw invalid(text, "has no digit. Add a 9 or a 0");
        }
        if (!ORDER.matcher(symbols).matches() || ".$SM>".chars().anyMatch(once -> isRepeated(symbols, once))) {
            throw invalid(
                    text, "is out of order. Write a sign, $, digits, a point, digits and a sign, each at most once");
        }
        for (int comma = symbols.indexOf(','); comma >= 0; comma = symbols.indexOf(',', comma + 1)) {
            if (!isDigitAt(symbols, comma - 1) || !isDigitAt(symbols, comma + 1)) {
                throw invalid(text, "has a separator that is not between digits. Remove it");
            }
        }
        int scale = point < 0 ? 0 : digitsIn(symbols.substring(point));
        return new NumberPattern(text, symbols, digits - scale, scale);
    }

    private static String symbolsOf(String text) {
        String upper = text.toUpperCase(Locale.ROOT);
        StringBuilder symbols = new StringBuilder();
        boolean inFraction = false;
        for (int at = 0; at < upper.length(); at++) {
            char next = upper.charAt(at);
            inFraction |= next == '.' || next == 'D';
            if (next == '0' || next == '9') {
                // The first digit of a run speaks for all of it.
                boolean inRun = isDigitAt(symbols, symbols.length() - 1);
                symbols.append(inFraction ? '9' : inRun ? symbols.charAt(symbols.length() - 1) : next);
            } else if (upper.startsWith("MI", at) || upper.startsWith("PR", at)) {
                symbols.append(next == 'M' ? 'M' : '>');
                at++;
            } else if (".D,G$S".indexOf(next) >= 0) {
                symbols.append(next == 'D' ? '.' : next == 'G' ? ',' : next);
            } else {
                throw invalid(
                        text, "has the character " + next + ". Use 0, 9, a comma or G, a point or D, $, S, MI and PR");
            }
        }
        return (symbols.indexOf(">") < 0 ? "" : "<") + symbols;
    }

    private static boolean isRepeated(String symbols, int symbol) {
        return symbols.indexOf(symbol) != symbols.lastIndexOf(symbol);
    }

    private static int digitsIn(String symbols) {
        return (int) symbols.chars().filter(Character::isDigit).count();
    }

    static boolean isDigitAt(CharSequence symbols, int at) {
        return at >= 0 && at < symbols.length() && Character.isDigit(symbols.charAt(at));
    }

    private static SinterException invalid(String text, String problem) {
        return new SinterException(INVALID_FORMAT, "The number format " + Excerpt.of(text) + " " + problem + ".");
    }

    /** Returns the type of the numbers that the pattern reads. */
    DecimalType type() {
        if (wholeDigits + scale > DecimalType.MAX_PRECISION) {
            throw new SinterException(
                    DECIMAL_PRECISION_EXCEEDS_MAX_PRECISION,
                    "The number format has " + (wholeDigits + scale) + " digits, and a decimal holds 38. Remove some.");
        }
        return DecimalType.of(wholeDigits + scale, scale);
    }
}
