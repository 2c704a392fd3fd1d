package dev.sinter.engine.function.decimal;

/** Arithmetic on longs that are the unsigned words of a larger number. */
final class UnsignedWords {
    private static final long LOW_HALF = 0xFFFFFFFFL;

    private UnsignedWords() {}

    /** Returns 1 if {@code left} is less than {@code right}, and otherwise 0: a borrow, or the carry of a sum. */
    static long below(long left, long right) {
        return ((~left & right) | ((~left | right) & (left - right))) >>> 63;
    }

    static int compare(long leftHigh, long leftLow, long rightHigh, long rightLow) {
        return leftHigh != rightHigh
                ? Long.compareUnsigned(leftHigh, rightHigh)
                : Long.compareUnsigned(leftLow, rightLow);
    }

    /** Returns the high word of the absolute value of a signed number. */
    static long magnitudeHigh(long high, long low) {
        return high >= 0 ? high : low == 0 ? -high : ~high;
    }

    static long magnitudeLow(long high, long low) {
        return high >= 0 ? low : -low;
    }

    static int leadingZeros(long high, long low) {
        return high != 0 ? Long.numberOfLeadingZeros(high) : Long.SIZE + Long.numberOfLeadingZeros(low);
    }

    /** Returns the high word after a shift of two words to the left, by up to 127. */
    static long shiftHigh(long high, long low, int distance) {
        return distance >= Long.SIZE ? low << distance : high << distance | low >>> 1 >>> ~distance;
    }

    static long shiftLow(long low, int distance) {
        return distance >= Long.SIZE ? 0 : low << distance;
    }

    static long multiplyHigh(long left, long right) {
        return Math.multiplyHigh(left, right) + (left >> 63 & right) + (right >> 63 & left);
    }

    /** Divides two words by one that has its top bit set and is greater than {@code high}, in two 32-bit digits. */
    static long divide(long high, long low, long divisor) {
        long first = quotientDigit(high, low >>> 32, divisor);
        long rest = (high << 32 | low >>> 32) - first * divisor;
        return first << 32 | quotientDigit(rest, low & LOW_HALF, divisor);
    }

    private static long quotientDigit(long top, long nextDigit, long divisor) {
        long leading = divisor >>> 32;
        long guess = Long.divideUnsigned(top, leading);
        long rest = top - guess * leading;
        while (rest <= LOW_HALF
                && (guess > LOW_HALF
                        || Long.compareUnsigned(guess * (divisor & LOW_HALF), rest << 32 | nextDigit) > 0)) {
            guess--;
            rest += leading;
        }
        return guess;
    }
}
