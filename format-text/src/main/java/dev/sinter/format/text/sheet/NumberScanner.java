package dev.sinter.format.text.sheet;

import dev.sinter.format.text.io.ByteList;
import dev.sinter.format.text.io.Bytes;
import java.util.List;
import java.util.stream.Stream;

/** Respells a number of some notation as a cast takes it, and counts its digits. It serves one thread. */
final class NumberScanner {
    private static final byte[] MINUS_SIGN = Bytes.of("\u2212");
    private static final List<byte[]> GROUP_MARKS =
            Stream.of("'", "\u2019", "\u00A0", "\u202F").map(Bytes::of).toList();
    private static final List<byte[]> NON_FINITE = Stream.of("NaN", "nan", "Inf", "inf", "Infinity", "infinity")
            .map(Bytes::of)
            .toList();
    private static final int GROUP_DIGITS = 3;

    /** With more digits, what follows a plus sign is a telephone number. */
    private static final int MAX_SIGNED_DIGITS = 7;

    final ByteList plain = new ByteList();
    int wholeDigits;
    int scale;

    /** Whether it has an exponent, or is NaN or infinite. */
    boolean isFloating;

    /** Whether it has a point or a comma, and so reads differently in the other notation. */
    boolean hasMark;

    /** Whether a number would lose something of it, as of 007. */
    boolean isCode;

    private byte[] text = {};
    private int at;
    private int end;

    /** Returns whether a text is a number in a notation. */
    boolean scan(byte[] bytes, int start, int length, NumberNotation notation) {
        text = bytes;
        at = start;
        end = start + length;
        plain.clear();
        scale = 0;
        isFloating = false;
        hasMark = false;
        boolean hasPlus = accept('+');
        if (!hasPlus && (accept('-') || accept(MINUS_SIGN))) {
            plain.add((byte) '-');
        }
        boolean startsWithZero = at < end && text[at] == '0';
        wholeDigits = digits();
        if (at < end && wholeDigits > 0 && wholeDigits <= GROUP_DIGITS && !startsWithZero && !groups(notation)) {
            return false;
        }
        if (accept(notation.mark)) {
            hasMark = true;
            plain.add((byte) '.');
            scale = digits();
            if (scale == 0) {
                return false;
            }
        }
        isCode = (startsWithZero && wholeDigits > 1) || (hasPlus && scale == 0 && wholeDigits > MAX_SIGNED_DIGITS);
        if (wholeDigits + scale == 0) {
            return isNonFinite();
        }
        wholeDigits -= startsWithZero ? 1 : 0;
        return at == end || exponent();
    }

    private boolean groups(NumberNotation notation) {
        while (at < end && text[at] != notation.mark) {
            if (accept(notation.grouping)) {
                hasMark = true;
            } else if (!acceptAny(GROUP_MARKS)) {
                break;
            }
            if (digits() != GROUP_DIGITS) {
                return false;
            }
            wholeDigits += GROUP_DIGITS;
        }
        return true;
    }

    private boolean exponent() {
        if (!accept('e') && !accept('E')) {
            return false;
        }
        isFloating = true;
        plain.add((byte) 'e');
        if (!accept('+') && accept('-')) {
            plain.add((byte) '-');
        }
        int digits = digits();
        return digits > 0 && digits <= GROUP_DIGITS && at == end;
    }

    private boolean isNonFinite() {
        isFloating = true;
        for (byte[] word : NON_FINITE) {
            if (Bytes.equal(text, at, end - at, word) && (plain.size() == 0 || (word[0] | ' ') == 'i')) {
                plain.add(word);
                return true;
            }
        }
        return false;
    }

    private int digits() {
        int first = at;
        while (at < end && Bytes.isDigit(text[at])) {
            at++;
        }
        plain.add(text, first, at - first);
        return at - first;
    }

    private boolean accept(int character) {
        boolean isNext = at < end && text[at] == character;
        at += isNext ? 1 : 0;
        return isNext;
    }

    private boolean accept(byte[] word) {
        boolean isNext = at < end && text[at] == word[0] && Bytes.startsWith(text, at, end, word);
        at += isNext ? word.length : 0;
        return isNext;
    }

    private boolean acceptAny(List<byte[]> words) {
        return words.stream().anyMatch(this::accept);
    }
}
