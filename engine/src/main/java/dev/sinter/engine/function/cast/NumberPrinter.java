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

    // Java writes a double without an exponent in this range.
    private static final double SMALLEST_PLAIN = 1e-3;
    private static final double PLAIN_LIMIT = 1e7;

    private static final int FRACTION_BITS = 52;
    private static final long HIDDEN_BIT = 1L << FRACTION_BITS;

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
            return ofPlainDouble(size, value < 0, result);
        }
        printer.digits.append(value);
        return printer.moveTo(result);
    }

    /**
     * Writes decimals until they tell the number from its neighbours, as Steele and White do. In this range all fits a
     * long, counted in halves of the last place, and every JDK gives these digits.
     */
    private static Slice ofPlainDouble(double size, boolean negative, Slice result) {
        int point = FRACTION_BITS + 1 - Math.getExponent(size);
        long halves = ((Double.doubleToRawLongBits(size) & (HIDDEN_BIT - 1)) | HIDDEN_BIT) << 1;
        long rest = halves & ((1L << point) - 1);
        long margin = 1;
        byte[] bytes = result.allocate(2 * LONGEST_INTEGER);
        int end = LONGEST_INTEGER;
        bytes[end - 1] = '.';
        long unit;
        do {
            // Ten times is five times, with the binary point moved.
            rest *= 5;
            margin *= 5;
            unit = 1L << --point;
            bytes[end++] = (byte) ('0' + (rest >>> point));
            rest &= unit - 1;
        } while (Math.min(rest, unit - rest) >= margin);
        // To the nearer digit, or else the even one. A nine never goes up, as the digit before it would have.
        bytes[end - 1] += (byte) (2 * rest + (bytes[end - 1] & 1) > unit ? 1 : 0);
        return writeBefore(LONGEST_INTEGER - 1, (long) size, negative, bytes, end, result);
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
