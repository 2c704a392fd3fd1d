package dev.sinter.format.text.io;

import dev.sinter.files.io.Words;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Searches in bytes, eight at a time. */
public final class Bytes {
    private static final long ONES = 0x0101010101010101L;
    private static final long SIGNS = 0x8080808080808080L;

    private Bytes() {}

    /** Returns the index of the first byte that is either of two, or {@code limit}. */
    public static int indexOf(byte[] bytes, int from, int limit, byte one, byte other) {
        long ones = (one & 0xFF) * ONES;
        long others = (other & 0xFF) * ONES;
        int at = from;
        for (; at < limit && at <= bytes.length - Long.BYTES; at += Long.BYTES) {
            long word = Words.getLong(bytes, at);
            long matches = firstZero(word ^ ones) | firstZero(word ^ others);
            if (matches != 0) {
                return Math.min(limit, at + (Long.numberOfTrailingZeros(matches) >>> 3));
            }
        }
        while (at < limit && bytes[at] != one && bytes[at] != other) {
            at++;
        }
        return Math.min(at, limit);
    }

    /** Sets the sign of the lowest byte that is zero, and of none below it. */
    private static long firstZero(long word) {
        return (word - ONES) & ~word & SIGNS;
    }

    public static boolean isAscii(byte[] bytes, int from, int limit) {
        long signs = 0;
        int at = from;
        for (; at <= limit - Long.BYTES; at += Long.BYTES) {
            signs |= Words.getLong(bytes, at);
        }
        for (; at < limit; at++) {
            signs |= bytes[at];
        }
        return (signs & SIGNS) == 0;
    }

    public static boolean startsWith(byte[] bytes, int from, int limit, byte[] prefix) {
        return limit - from >= prefix.length
                && Arrays.equals(bytes, from, from + prefix.length, prefix, 0, prefix.length);
    }

    public static boolean equal(byte[] bytes, int start, int length, byte[] other) {
        return length == other.length && startsWith(bytes, start, start + length, other);
    }

    /** Spaces and control characters are blank, as for {@link String#trim}. */
    public static boolean isBlank(byte character) {
        return character >= 0 && character <= ' ';
    }

    /** Returns the index of the first byte that is not blank, or {@code limit}. */
    public static int skipBlanks(byte[] bytes, int from, int limit) {
        int at = from;
        while (at < limit && isBlank(bytes[at])) {
            at++;
        }
        return at;
    }

    /** Returns the index after the last byte that is not blank, or {@code from}. */
    public static int dropBlanks(byte[] bytes, int from, int limit) {
        int at = limit;
        while (at > from && isBlank(bytes[at - 1])) {
            at--;
        }
        return at;
    }

    public static boolean isDigit(byte character) {
        return character >= '0' && character <= '9';
    }

    public static byte[] of(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    public static String text(byte[] bytes, int start, int length) {
        return new String(bytes, start, length, StandardCharsets.UTF_8);
    }
}
