package dev.sinter.engine.function.cast;

import dev.sinter.engine.runtime.Slice;

/**
 * Writes booleans, integers and floats as strings, as casts do. Like Spark's, the digits of a float are those that the
 * running JDK chooses.
 */
public final class NumberPrinter {
    private static final Slice TRUE = Slice.of("true");
    private static final Slice FALSE = Slice.of("false");
    private static final int LONGEST_INTEGER = 20;

    // Java writes a double without an exponent in this range. With eight decimals it then has at most 15 digits.
    private static final double SMALLEST_PLAIN = 1e-3;
    private static final double PLAIN_LIMIT = 1e7;
    private static final int DECIMALS = 8;
    private static final double SCALE = 1e8;

    private final StringBuilder digits = new StringBuilder();

    public NumberPrinter() {}

    public static Slice ofBoolean(boolean value) {
        return value ? TRUE : FALSE;
    }

    public static Slice ofInteger(long value, Slice result) {
        return writeBefore(
                LONGEST_INTEGER, value, value < 0, result.allocate(LONGEST_INTEGER), LONGEST_INTEGER, result);
    }

    public static Slice ofFloat(float value, Slice result, NumberPrinter printer) {
        printer.digits.append(value);
        return printer.moveTo(result);
    }

    public static Slice ofDouble(double value, Slice result, NumberPrinter printer) {
        double size = Math.abs(value);
        if (size >= SMALLEST_PLAIN && size < PLAIN_LIMIT) {
            double scaled = Math.rint(size * SCALE);
            if (scaled / SCALE == size) {
                return ofShortDecimal((long) scaled, value < 0, result);
            }
        }
        printer.digits.append(value);
        return printer.moveTo(result);
    }

    private static Slice ofShortDecimal(long scaled, boolean negative, Slice result) {
        byte[] bytes = result.allocate(LONGEST_INTEGER);
        int point = LONGEST_INTEGER - DECIMALS - 1;
        long rest = scaled;
        for (int at = LONGEST_INTEGER - 1; at > point; at--, rest /= 10) {
            bytes[at] = (byte) ('0' + rest % 10);
        }
        bytes[point] = '.';
        int end = LONGEST_INTEGER;
        while (end > point + 2 && bytes[end - 1] == '0') {
            end--;
        }
        return writeBefore(point, rest, negative, bytes, end, result);
    }

    /** Writes an integer backwards from {@code limit}, and gives the bytes from its start up to {@code end}. */
    private static Slice writeBefore(int limit, long value, boolean negative, byte[] bytes, int end, Slice result) {
        int at = limit;
        long negated = value < 0 ? value : -value;
        do {
            bytes[--at] = (byte) ('0' - negated % 10);
            negated /= 10;
        } while (negated != 0);
        if (negative) {
            bytes[--at] = '-';
        }
        return result.set(bytes, at, end - at);
    }

    private Slice moveTo(Slice result) {
        byte[] bytes = result.allocate(digits.length());
        for (int i = 0; i < digits.length(); i++) {
            bytes[i] = (byte) digits.charAt(i);
        }
        digits.setLength(0);
        return result;
    }
}
