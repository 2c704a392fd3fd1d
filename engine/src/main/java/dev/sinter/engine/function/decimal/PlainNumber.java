package dev.sinter.engine.function.decimal;

import dev.sinter.engine.runtime.Slice;

/** The parts of a short number in plain notation, such as {@code -12.50}. It is filled anew for each text. */
public final class PlainNumber {
    boolean negative;

    /** The digits, without the sign and the point. */
    long unscaled;

    /** How many of them follow the point. */
    int scale;

    public PlainNumber() {}

    /** Returns whether a text is such a number, of at most {@code mostDigits} digits. */
    boolean read(Slice text, int mostDigits) {
        int length = text.length();
        negative = length > 0 && text.byteAt(0) == '-';
        long value = 0;
        int digits = 0;
        int point = -1;
        for (int at = negative ? 1 : 0; at < length; at++) {
            int next = text.byteAt(at);
            if (next >= '0' && next <= '9' && digits++ < mostDigits) {
                value = value * 10 + (next - '0');
            } else if (next == '.' && point < 0) {
                point = digits;
            } else {
                return false;
            }
        }
        unscaled = value;
        scale = point < 0 ? 0 : digits - point;
        return digits > 0;
    }
}
