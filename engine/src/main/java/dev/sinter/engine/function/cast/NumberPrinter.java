package dev.sinter.engine.function.cast;

import dev.sinter.engine.runtime.Slice;

/** Writes booleans, integers and floats as strings, as casts do. */
public final class NumberPrinter {
    private static final Slice TRUE = Slice.of("true");
    private static final Slice FALSE = Slice.of("false");
    private static final int LONGEST_INTEGER = 20;

    private NumberPrinter() {}

    public static Slice ofBoolean(boolean value) {
        return value ? TRUE : FALSE;
    }

    public static Slice ofInteger(long value, Slice result) {
        byte[] bytes = result.allocate(LONGEST_INTEGER);
        int at = LONGEST_INTEGER;
        long negated = value < 0 ? value : -value;
        do {
            bytes[--at] = (byte) ('0' - negated % 10);
            negated /= 10;
        } while (negated != 0);
        if (value < 0) {
            bytes[--at] = '-';
        }
        return result.set(bytes, at, LONGEST_INTEGER - at);
    }

    public static Slice ofFloat(float value, Slice result) {
        return result.clear().append(Float.toString(value));
    }

    public static Slice ofDouble(double value, Slice result) {
        return result.clear().append(Double.toString(value));
    }
}
