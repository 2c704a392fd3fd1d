package dev.sinter.engine.function.text;

import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.runtime.Slice;
import java.util.Locale;

/** Changes the case of letters by Unicode's full mappings, in no language. Bytes that are not UTF-8 become U+FFFD. */
public final class LetterCase {
    private static final int CAPITAL_I_WITH_DOT = 0x130;
    private static final int DOT_ABOVE = 0x307;
    private static final int IOTA_BELOW = 0x345;
    private static final int CAPITAL_IOTA = 0x399;
    private static final int CAPITAL_SIGMA = 0x3A3;
    private static final int FINAL_SIGMA = 0x3C2;
    /** The punctuation that may stand within a word. */
    private static final String WITHIN_WORD =
            "'.:\u00b7\u0387\u055f\u05f4\u2018\u2019\u2024\u2027\ufe13\ufe52\ufe55\uff07\uff0e\uff1a";

    private LetterCase() {}

    @SqlFunction(
            name = {"upper", "ucase"},
            signature = "(string) -> string",
            doc = "The string in upper case.",
            fails = true)
    public static Slice upper(Slice text, Slice result) {
        return flipAscii(text, 'a', result) ? result : upperOfAny(text, result);
    }

    @SqlFunction(
            name = {"lower", "lcase"},
            signature = "(string) -> string",
            doc = "The string in lower case.",
            fails = true)
    public static Slice lower(Slice text, Slice result) {
        return flipAscii(text, 'A', result) ? result : lowerOfAny(text, result);
    }

    @SqlFunction(
            name = "initcap",
            signature = "(string) -> string",
            doc = "The string in lower case, but for the first character and each one after a space.",
            fails = true)
    public static Slice initcap(Slice text, Slice result) {
        result.clear();
        for (int at = 0; at < text.length(); at = Utf8.nextCodePoint(text, at)) {
            if (at == 0 || text.byteAt(at - 1) == ' ') {
                appendTitle(Utf8.codePointAt(text, at), result);
            } else {
                appendLower(text, at, result);
            }
        }
        return result;
    }

    /** Flips the case of the 26 letters from {@code first} on, eight at a time. Gives up on a byte outside ASCII. */
    private static boolean flipAscii(Slice text, char first, Slice result) {
        int length = text.length();
        result.clear();
        for (int at = 0; at < length; at += Long.BYTES) {
            long word = text.wordAt(at);
            if ((word & Utf8.HIGH_BITS) != 0) {
                return false;
            }
            // Each sum carries into the high bit of the bytes that have reached its bound.
            long fromFirst = word + (0x80 - first) * Utf8.ONES;
            long beyondLast = word + (0x80 - first - 26) * Utf8.ONES;
            result.appendLong(word ^ ((fromFirst & ~beyondLast & Utf8.HIGH_BITS) >>> 2));
        }
        result.truncate(length);
        return true;
    }

    private static Slice upperOfAny(Slice text, Slice result) {
        result.clear();
        for (int at = 0; at < text.length(); at = Utf8.nextCodePoint(text, at)) {
            int codePoint = Utf8.codePointAt(text, at);
            if (mayExpand(codePoint)) {
                result.append(expand(codePoint));
            } else {
                Utf8.append(result, Character.toUpperCase(codePoint));
            }
        }
        return result;
    }

    private static Slice lowerOfAny(Slice text, Slice result) {
        result.clear();
        for (int at = 0; at < text.length(); at = Utf8.nextCodePoint(text, at)) {
            appendLower(text, at, result);
        }
        return result;
    }

    /** Whether the upper case of a letter may be several, as that of a sharp s or a ligature is. */
    private static boolean mayExpand(int codePoint) {
        return switch (codePoint) {
            case 0xDF, 0x149, 0x1F0, 0x390, 0x3B0, 0x587 -> true;
            default ->
                (codePoint >= 0x1E96 && codePoint <= 0x1E9A)
                        || (codePoint >= 0x1F50 && codePoint <= 0x1FFC)
                        || (codePoint >= 0xFB00 && codePoint <= 0xFB17);
        };
    }

    private static String expand(int codePoint) {
        return Character.toString(codePoint).toUpperCase(Locale.ROOT);
    }

    private static void appendTitle(int codePoint, Slice result) {
        int title = Character.toTitleCase(codePoint);
        if (!mayExpand(codePoint) || Character.isTitleCase(title)) {
            Utf8.append(result, title);
            return;
        }
        boolean begun = false;
        for (char letter : expand(codePoint).toCharArray()) {
            Utf8.append(result, !begun ? letter : letter == CAPITAL_IOTA ? IOTA_BELOW : Character.toLowerCase(letter));
            begun |= isCased(letter);
        }
    }

    private static void appendLower(Slice text, int at, Slice result) {
        int codePoint = Utf8.codePointAt(text, at);
        if (codePoint == CAPITAL_I_WITH_DOT) {
            Utf8.append(result.append('i'), DOT_ABOVE);
        } else if (codePoint == CAPITAL_SIGMA && followsLetter(text, at) && !precedesLetter(text, at)) {
            Utf8.append(result, FINAL_SIGMA);
        } else {
            Utf8.append(result, Character.toLowerCase(codePoint));
        }
    }

    private static boolean followsLetter(Slice text, int position) {
        for (int at = position - 1; at >= 0; at--) {
            boolean startsCharacter = (text.byteAt(at) & 0xC0) != 0x80;
            if (startsCharacter && !isIgnorable(Utf8.codePointAt(text, at))) {
                return isCased(Utf8.codePointAt(text, at));
            }
        }
        return false;
    }

    private static boolean precedesLetter(Slice text, int position) {
        for (int at = Utf8.next(text, position); at < text.length(); at = Utf8.next(text, at)) {
            if (!isIgnorable(Utf8.codePointAt(text, at))) {
                return isCased(Utf8.codePointAt(text, at));
            }
        }
        return false;
    }

    private static boolean isCased(int codePoint) {
        return Character.isLowerCase(codePoint) || Character.isUpperCase(codePoint) || Character.isTitleCase(codePoint);
    }

    /** Whether a character neither ends a word nor starts one, as an accent or an apostrophe. */
    private static boolean isIgnorable(int codePoint) {
        return switch (Character.getType(codePoint)) {
            case Character.NON_SPACING_MARK,
                    Character.ENCLOSING_MARK,
                    Character.FORMAT,
                    Character.MODIFIER_LETTER,
                    Character.MODIFIER_SYMBOL -> true;
            default -> WITHIN_WORD.indexOf(codePoint) >= 0;
        };
    }
}
