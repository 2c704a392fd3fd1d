package dev.sinter.engine.function.json;

import dev.sinter.engine.function.text.Utf8;
import dev.sinter.engine.runtime.Rows;
import dev.sinter.engine.runtime.Slice;
import java.util.Arrays;
import java.util.HexFormat;

/**
 * A cursor in JSON as programs write it: strict, and in UTF-8. It works on the bytes, and makes no objects. A method that
 * returns false has met something else, which may be a mistake or a liberty, and which is for Jackson to judge.
 */
final class PlainJson {
    /** These are well within Jackson's own limits. */
    static final int MAX_DEPTH = 200;

    private static final int LONGEST_NAME = 1_000;
    private static final int LONGEST_NUMBER = 100;

    private static final long ONES = 0x0101010101010101L;
    private static final String ESCAPES = "\"\\/bfnrt";
    private static final String ESCAPED = "\"\\/\b\f\n\r\t";
    static final Slice TRUE = Slice.of("true");
    static final Slice FALSE = Slice.of("false");
    static final Slice NULL = Slice.of("null");

    private final Slice token = new Slice();
    private final Slice unescaped = new Slice();
    private Slice text = new Slice();
    private byte[] bytes = {};
    private int at;
    private int end;

    /** Of the last number: where it starts, its digits as one integer, how many they are, and how many follow the point. */
    private int numberStart;

    private long unscaled;
    private int digits;
    private int scale;
    private boolean hasExponent;

    void start(Slice json) {
        text = json;
        bytes = json.bytes();
        at = json.offset();
        end = at + json.length();
    }

    /** Returns the last string, which is valid until the next. */
    Slice token() {
        return token;
    }

    /** Returns the text of the last number. */
    Slice number() {
        return token.set(bytes, numberStart, at - numberStart);
    }

    boolean isInteger() {
        return scale == 0 && !hasExponent;
    }

    /** Returns whether the last number is {@link #unscaled} at its {@link #scale}, and has at most so many digits. */
    boolean isShort(int mostDigits) {
        return digits <= mostDigits && !hasExponent;
    }

    long unscaled() {
        return bytes[numberStart] == '-' ? -unscaled : unscaled;
    }

    int scale() {
        return scale;
    }

    /** Skips blanks, and returns the byte after them, or 0 at the end. */
    int peek() {
        int next = current();
        return next > ' ' ? next : skipBlanks();
    }

    private int skipBlanks() {
        int next = current();
        while (next == ' ' || next == '\n' || next == '\r' || next == '\t') {
            at++;
            next = current();
        }
        return next;
    }

    private int current() {
        return at < end ? bytes[at] : 0;
    }

    boolean take(char sign) {
        boolean isNext = peek() == sign;
        at += isNext ? 1 : 0;
        return isNext;
    }

    boolean takeNull() {
        return peek() == 'n' && take(NULL);
    }

    boolean takeBoolean(boolean value) {
        return take(value ? TRUE : FALSE);
    }

    /** Takes some bytes, which start their array, if they come next. */
    boolean take(Slice expected) {
        peek();
        int length = expected.length();
        boolean isNext = length <= end - at && Arrays.equals(bytes, at, at + length, expected.bytes(), 0, length);
        at += isNext ? length : 0;
        return isNext;
    }

    /** Takes the name of a member, and its colon. */
    boolean takeName() {
        return takeString() && token.length() <= LONGEST_NAME && take(':');
    }

    boolean takeString() {
        if (!take('"')) {
            return false;
        }
        int start = at;
        boolean isAscii = toQuoteOrEscape();
        if (current() == '"') {
            token.set(bytes, start, at++ - start);
            return isAscii || Utf8.isValid(token);
        }
        return takeEscaped(start);
    }

    /** Moves to the next quote, backslash or control character, and returns whether all on the way was surely ASCII. */
    private boolean toQuoteOrEscape() {
        long seen = 0;
        for (int next = at; ; next += Long.BYTES) {
            long word = next <= end - Long.BYTES ? Rows.longAt(bytes, next) : text.wordAt(next - text.offset());
            // Past the end, the bytes are zeros.
            long stops = signsToEscape(word);
            seen |= word;
            if (stops != 0) {
                at = next + (Long.numberOfTrailingZeros(stops) >>> 3);
                return (seen & (ONES << 7)) == 0;
            }
        }
    }

    /** Flags the first quote, backslash or control character of a word by its high bit. A borrow may flag later bytes. */
    static long signsToEscape(long word) {
        return (((word ^ ('"' * ONES)) - ONES) | ((word ^ ('\\' * ONES)) - ONES) | (word - ' ' * ONES))
                & ~word
                & (ONES << 7);
    }

    private boolean takeEscaped(int first) {
        unescaped.clear();
        for (int start = first; ; start = at, toQuoteOrEscape()) {
            if (!Utf8.isValid(token.set(bytes, start, at - start))) {
                return false;
            }
            unescaped.append(token);
            int stop = current();
            at++;
            if (stop == '"') {
                token.set(unescaped, 0, unescaped.length());
                return true;
            }
            if (stop != '\\' || !takeEscape()) {
                return false;
            }
        }
    }

    private boolean takeEscape() {
        int letter = current();
        at++;
        if (letter != 'u') {
            int known = ESCAPES.indexOf(letter);
            if (known >= 0) {
                unescaped.append(ESCAPED.charAt(known));
            }
            return known >= 0;
        }
        int character = 0;
        for (int last = at + 3; at <= last; at++) {
            if (!HexFormat.isHexDigit(current())) {
                return false;
            }
            character = character << 4 | HexFormat.fromHexDigit(current());
        }
        if (Character.isSurrogate((char) character)) {
            return false;
        }
        Utf8.append(unescaped, character);
        return true;
    }

    boolean takeNumber() {
        boolean negative = peek() == '-';
        numberStart = at;
        at += negative ? 1 : 0;
        boolean startsWithZero = current() == '0';
        unscaled = 0;
        digits = takeDigits();
        scale = 0;
        if (digits == 0 || (startsWithZero && digits > 1)) {
            return false;
        }
        if (current() == '.') {
            at++;
            scale = takeDigits();
            digits += scale;
            if (scale == 0) {
                return false;
            }
        }
        hasExponent = (current() | ' ') == 'e';
        return (!hasExponent || takeExponent()) && at - numberStart <= LONGEST_NUMBER;
    }

    private boolean takeExponent() {
        at++;
        at += current() == '+' || current() == '-' ? 1 : 0;
        return takeDigits() > 0;
    }

    private int takeDigits() {
        int start = at;
        int next = start;
        long value = unscaled;
        for (; next < end && (char) (bytes[next] - '0') <= 9; next++) {
            value = value * 10 + (bytes[next] - '0');
        }
        unscaled = value;
        at = next;
        return next - start;
    }

    /** Passes over a value of any kind, which lies so deep. */
    boolean skipValue(int depth) {
        return switch (peek()) {
            case '"' -> takeString();
            case '{' -> skipContainer('}', depth);
            case '[' -> skipContainer(']', depth);
            case 't' -> take(TRUE);
            case 'f' -> take(FALSE);
            case 'n' -> take(NULL);
            default -> takeNumber();
        };
    }

    private boolean skipContainer(char closing, int depth) {
        at++;
        if (depth >= MAX_DEPTH || take(closing)) {
            return depth < MAX_DEPTH;
        }
        do {
            if ((closing == '}' && !takeName()) || !skipValue(depth + 1)) {
                return false;
            }
        } while (take(','));
        return take(closing);
    }
}
