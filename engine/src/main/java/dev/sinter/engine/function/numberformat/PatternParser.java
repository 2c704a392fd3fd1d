package dev.sinter.engine.function.numberformat;

import static dev.sinter.ErrorCondition.INVALID_FORMAT;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.engine.function.text.Utf8;
import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.runtime.IntList;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;

/** Reads decimals by a {@link NumberPattern}. Each call in a statement has one. */
public final class PatternParser {
    private final Slice text = new Slice();
    private final Int128 value = new Int128();

    /** How many digits each group of the text has, between its separators. */
    private final IntList groups = new IntList();

    private int at;
    private int fractionDigits;
    private boolean inFraction;
    private boolean hasDigits;

    public static long parseNarrow(Slice text, NumberPattern pattern, PatternParser parser, Outcome outcome) {
        return parseWide(text, pattern, parser, outcome).low();
    }

    public static Int128 parseWide(Slice text, NumberPattern pattern, PatternParser parser, Outcome outcome) {
        parser.text.set(text, 0, text.length());
        return parser.read(pattern)
                ? parser.value
                : outcome.fail(
                        parser.value,
                        () -> new SinterException(
                                INVALID_FORMAT,
                                Excerpt.of(text) + " is no number of the format '" + pattern.text()
                                        + "'. Correct either, or use try_to_number to get null."));
    }

    private boolean read(NumberPattern pattern) {
        String symbols = pattern.symbols();
        at = 0;
        fractionDigits = 0;
        inFraction = false;
        hasDigits = false;
        value.set(0);
        boolean negative = false;
        boolean opened = false;
        for (int index = 0; index < symbols.length(); index++) {
            boolean matches = true;
            switch (symbols.charAt(index)) {
                case '.' -> inFraction = take('.');
                case '$' -> matches = take('$') || at == text.length();
                case 'S' -> negative ^= !take('+') && take('-');
                case 'M' -> negative ^= take('-');
                case '<' -> opened = take('<');
                case '>' -> {
                    boolean closed = take('>');
                    matches = opened == closed;
                    negative ^= closed;
                }
                default -> {
                    int start = index;
                    while (NumberPattern.isDigitAt(symbols, index + 1) || symbols.startsWith(",", index + 1)) {
                        index++;
                    }
                    readGroups();
                    matches = groupsFit(symbols, start, index);
                }
            }
            if (!matches) {
                return false;
            }
        }
        // Without its point, the digits that matched a fraction are whole ones.
        if (!inFraction && pattern.wholeDigits() == 0 && !value.isZero()) {
            return false;
        }
        for (; fractionDigits < pattern.scale(); fractionDigits++) {
            addDigit(0);
        }
        if (negative) {
            value.negate();
        }
        return hasDigits && at == text.length();
    }

    private boolean take(char wanted) {
        boolean found = at < text.length() && text.byteAt(at) == wanted;
        at += found ? 1 : 0;
        return found;
    }

    private void readGroups() {
        groups.clear();
        int digits = 0;
        for (; at < text.length(); at = Utf8.nextCodePoint(text, at)) {
            int next = Utf8.codePointAt(text, at);
            if (next >= '0' && next <= '9') {
                addDigit(next - '0');
                digits++;
                hasDigits = true;
                fractionDigits += inFraction ? 1 : 0;
            } else if (next == ',') {
                groups.add(digits);
                digits = 0;
            } else if (!Character.isWhitespace(next)) {
                break;
            }
        }
        groups.add(digits);
    }

    /** Matches the groups with those of the symbols from {@code first} to {@code last}, from the right. */
    private boolean groupsFit(String symbols, int first, int last) {
        int group = groups.size() - 1;
        for (int end = last; end >= first; group--) {
            int start = Math.max(first, symbols.lastIndexOf(',', end) + 1);
            int found = group < 0 ? 0 : groups.get(group);
            int room = end - start + 1;
            if (found > room || (found < room && symbols.charAt(start) == '0')) {
                return false;
            }
            end = start - 2;
        }
        return group < 0;
    }

    /** Only a text that is then refused has enough digits to overflow. */
    private void addDigit(int digit) {
        long low = value.low() * 10 + digit;
        long carry = Math.multiplyHigh(value.low(), 10) + (value.low() < 0 ? 10 : 0);
        value.set(value.high() * 10 + carry + (Long.compareUnsigned(low, digit) < 0 ? 1 : 0), low);
    }
}
