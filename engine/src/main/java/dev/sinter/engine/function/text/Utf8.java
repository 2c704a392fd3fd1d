package dev.sinter.engine.function.text;

import dev.sinter.engine.runtime.Slice;

/**
 * Counts, finds and converts the characters of UTF-8 bytes. Positions are in bytes from the start of a slice. As in
 * Spark, the first byte of a character alone says how wide it is, so that any bytes can be walked.
 */
public final class Utf8 {
    private static final int REPLACEMENT = 0xFFFD;
    /** A word in which each byte is one. */
    static final long ONES = 0x0101010101010101L;
    /** The bits of a word that only bytes outside ASCII have. */
    static final long HIGH_BITS = ONES << 7;

    private Utf8() {}

    public static boolean isAscii(Slice text) {
        return endOfAscii(text, 0, text.length()) == text.length();
    }

    /** Returns the position of the first byte from {@code from} on that is not ASCII, but at most {@code limit}. */
    static int endOfAscii(Slice text, int from, int limit) {
        for (int at = from; at < limit; at += Long.BYTES) {
            long high = text.wordAt(at) & HIGH_BITS;
            if (high != 0) {
                return Math.min(limit, at + (Long.numberOfTrailingZeros(high) >>> 3));
            }
        }
        return limit;
    }

    /** Returns where the character that starts at {@code at} ends. */
    static int next(Slice text, int at) {
        byte first = text.byteAt(at);
        return first >= 0 ? at + 1 : Math.min(text.length(), at + width(first & 0xFF));
    }

    /** Returns where the character that ends at {@code end} starts. */
    static int previous(Slice text, int end) {
        int at = end - 1;
        while (at > 0 && end - at < 4 && (text.byteAt(at) & 0xC0) == 0x80) {
            at--;
        }
        return next(text, at) == end ? at : end - 1;
    }

    private static int width(int first) {
        if (first < 0xC2 || first > 0xF4) {
            return 1;
        }
        return first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
    }

    static int count(Slice text) {
        return count(text, text.length());
    }

    /** Returns how many characters start before {@code end}. */
    static int count(Slice text, int end) {
        int count = endOfAscii(text, 0, end);
        for (int at = count; at < end; at = next(text, at)) {
            count++;
        }
        return count;
    }

    /** Returns the position that lies some characters after {@code from}, or the end of the text. */
    static int skip(Slice text, int from, int characters) {
        int length = text.length();
        int at = endOfAscii(text, from, from + Math.min(characters, length - from));
        for (int left = characters - (at - from); left > 0 && at < length; left--) {
            at = next(text, at);
        }
        return at;
    }

    /** Returns the code point that starts at {@code at}, or U+FFFD if the bytes there are not one. */
    public static int codePointAt(Slice text, int at) {
        byte first = text.byteAt(at);
        return first >= 0 ? first : isWholeSequence(text, at) ? decodeSequence(text, at) : REPLACEMENT;
    }

    private static boolean isWholeSequence(Slice text, int at) {
        int width = width(text.byteAt(at) & 0xFF);
        return width > 1 && endOfSequence(text, at) == at + width;
    }

    private static int decodeSequence(Slice text, int at) {
        int first = text.byteAt(at) & 0xFF;
        int width = width(first);
        int codePoint = first & (0x7F >> width);
        for (int i = 1; i < width; i++) {
            codePoint = codePoint << 6 | (text.byteAt(at + i) & 0x3F);
        }
        return codePoint;
    }

    /** As {@link #next}, but ends a broken sequence at the first byte that cannot belong to it, as Unicode advises. */
    public static int nextCodePoint(Slice text, int at) {
        return text.byteAt(at) >= 0 ? at + 1 : endOfSequence(text, at);
    }

    private static int endOfSequence(Slice text, int at) {
        int first = text.byteAt(at) & 0xFF;
        int lowest = first == 0xE0 ? 0xA0 : first == 0xF0 ? 0x90 : 0x80;
        int highest = first == 0xED ? 0x9F : first == 0xF4 ? 0x8F : 0xBF;
        int limit = next(text, at);
        for (int end = at + 1; end < limit; end++) {
            int following = text.byteAt(end) & 0xFF;
            if (following < lowest || following > highest) {
                return end;
            }
            lowest = 0x80;
            highest = 0xBF;
        }
        return limit;
    }

    public static boolean isValid(Slice text) {
        for (int at = endOfAscii(text, 0, text.length()); at < text.length(); at = next(text, at)) {
            if (text.byteAt(at) < 0 && !isWholeSequence(text, at)) {
                return false;
            }
        }
        return true;
    }

    /** Returns the text if it is valid, and otherwise a copy with U+FFFD in place of the bytes that are not. */
    static Slice repaired(Slice text) {
        return isValid(text) ? text : Slice.of(text.toString());
    }

    public static Slice append(Slice result, int codePoint) {
        return codePoint < 0x80 ? result.append(codePoint) : appendSequence(result, codePoint);
    }

    private static Slice appendSequence(Slice result, int codePoint) {
        int following = codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
        result.append((0xFF80 >> following) | (codePoint >> (6 * following)));
        for (int shift = 6 * (following - 1); shift >= 0; shift -= 6) {
            result.append(0x80 | ((codePoint >> shift) & 0x3F));
        }
        return result;
    }

    /** Appends the bytes of a text from {@code from} up to {@code to}. */
    static Slice append(Slice result, Slice text, int from, int to) {
        return result.append(text.bytes(), text.offset() + from, to - from);
    }
}
