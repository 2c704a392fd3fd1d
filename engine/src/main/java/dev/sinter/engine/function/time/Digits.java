package dev.sinter.engine.function.time;

import dev.sinter.engine.function.decimal.Decimals;
import dev.sinter.engine.runtime.Slice;

/** Decimal digits in UTF-8. */
final class Digits {
    private static final long ZEROS = 0x3030303030303030L;

    private Digits() {}

    static boolean isDigit(byte character) {
        return character >= '0' && character <= '9';
    }

    /** Appends a number below 100 as two digits. */
    static Slice appendTwo(Slice out, int value) {
        return out.appendBytes(two(value), 2);
    }

    /** Appends a separator and then a number below 100 as two digits. */
    static Slice appendTwo(Slice out, char separator, int value) {
        return out.appendBytes(two(value) << Byte.SIZE | separator, 3);
    }

    /** Returns the two digits of a number below 100, as the first bytes of a word. */
    static long two(int value) {
        int tens = value / 10;
        return (long) ('0' + value - 10 * tens) << Byte.SIZE | ('0' + tens);
    }

    /** Appends a number that is not negative, with zeros before it up to a width. */
    static Slice append(Slice out, long value, int width) {
        int digits = width;
        while (digits <= Decimals.LONG_DIGITS && value >= Decimals.powerOfTen(digits)) {
            digits++;
        }
        for (int left = digits; left > 0; left -= Long.BYTES) {
            out.appendBytes(ZEROS, Math.min(left, Long.BYTES));
        }
        byte[] bytes = out.bytes();
        int at = out.length();
        for (long rest = value; rest != 0; rest /= 10) {
            bytes[--at] = (byte) ('0' + rest % 10);
        }
        return out;
    }

    /** Appends a year, with a plus if it has more digits than a width of four or more. */
    static Slice appendYear(Slice out, int year, int width) {
        if (width == 4 && year >= 0 && year < Decimals.powerOfTen(4)) {
            return out.appendBytes(two(year % 100) << Short.SIZE | two(year / 100), 4);
        }
        if (year < 0) {
            out.append('-');
        } else if (width >= 4 && year >= Decimals.powerOfTen(width)) {
            out.append('+');
        }
        return append(out, Math.abs(year), width);
    }

    /** Appends microseconds as a point and digits with no zeros at the end; nothing for none. */
    static Slice appendFraction(Slice out, int micros) {
        if (micros == 0) {
            return out;
        }
        int value = micros;
        int digits = Micros.DIGITS;
        for (; value % 10 == 0; value /= 10) {
            digits--;
        }
        return append(out.append('.'), value, digits);
    }
}
