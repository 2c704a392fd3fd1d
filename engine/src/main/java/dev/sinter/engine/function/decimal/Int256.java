package dev.sinter.engine.function.decimal;

import dev.sinter.engine.runtime.Int128;
import java.math.RoundingMode;

/** Scratch memory for an exact intermediate result of up to 76 digits, in two's complement. */
public final class Int256 {
    private static final int WORDS = 4;
    private static final long LOW_HALF = 0xFFFFFFFFL;

    /** From the least significant. */
    private final long[] words = new long[WORDS];

    Int256 set(Int128 value) {
        words[0] = value.low();
        words[1] = value.high();
        words[2] = value.high() >> 63;
        words[3] = value.high() >> 63;
        return this;
    }

    Int256 negateIf(boolean condition) {
        if (condition) {
            for (int i = 0; i < WORDS; i++) {
                words[i] = ~words[i];
            }
            addWord(0, 1);
        }
        return this;
    }

    Int256 add(Int128 value) {
        addWord(0, value.low());
        addWord(1, value.high());
        addWord(2, value.high() >> 63);
        addWord(3, value.high() >> 63);
        return this;
    }

    Int256 multiply(Int128 factor) {
        long high = factor.high();
        long low = factor.low();
        return high < 0 ? multiply(low == 0 ? -high : ~high, -low).negateIf(true) : multiply(high, low);
    }

    Int256 appendZeros(int digits) {
        for (int left = digits; left > 0; left -= Decimals.LONG_DIGITS) {
            multiply(0, Decimals.powerOfTen(Math.min(left, Decimals.LONG_DIGITS)));
        }
        return this;
    }

    Int256 dropDigits(int digits, RoundingMode mode) {
        if (digits == 0) {
            return this;
        }
        boolean negative = words[WORDS - 1] < 0;
        negateIf(negative);
        boolean inexact = false;
        int left = digits;
        for (; left > Decimals.LONG_DIGITS; left -= Decimals.LONG_DIGITS) {
            inexact |= divideSize(Decimals.powerOfTen(Decimals.LONG_DIGITS)) != 0;
        }
        long divisor = Decimals.powerOfTen(left);
        long rest = divideSize(divisor);
        // What was dropped before tells an exact result, or an exact half, from one just above it.
        return round(mode, negative, inexact && rest % 5 == 0 ? rest + 1 : rest, divisor);
    }

    /** Divides by a positive number. */
    Int256 divide(long divisor, RoundingMode mode) {
        boolean negative = words[WORDS - 1] < 0;
        return round(mode, negative, negateIf(negative).divideSize(divisor), divisor);
    }

    /** Stores the value, or one of more than 38 digits if it does not fit. */
    Int128 into(Int128 result) {
        long sign = words[1] >> 63;
        return words[2] == sign && words[3] == sign ? result.set(words[1], words[0]) : WideDecimals.tooLarge(result);
    }

    private Int256 round(RoundingMode mode, boolean negative, long rest, long divisor) {
        if (Decimals.roundsAway(mode, negative, words[0], rest, divisor)) {
            addWord(0, 1);
        }
        return negateIf(negative);
    }

    /** Multiplies by an unsigned number. Going down from the top, each word is read before anything is added to it. */
    private Int256 multiply(long high, long low) {
        for (int i = WORDS - 1; i >= 0; i--) {
            long word = words[i];
            words[i] = 0;
            addProduct(i, word, low);
            addProduct(i + 1, word, high);
        }
        return this;
    }

    private void addProduct(int index, long left, long right) {
        addWord(index, left * right);
        addWord(index + 1, unsignedMultiplyHigh(left, right));
    }

    private void addWord(int index, long word) {
        long carry = word;
        for (int i = index; i < WORDS && carry != 0; i++) {
            words[i] += carry;
            carry = Long.compareUnsigned(words[i], carry) < 0 ? 1 : 0;
        }
    }

    /** Divides a value that is not negative, and returns the remainder. */
    private long divideSize(long divisor) {
        long rest = 0;
        for (int i = WORDS - 1; i >= 0; i--) {
            long word = words[i];
            if ((rest | word) != 0) {
                words[i] = rest == 0 ? Long.divideUnsigned(word, divisor) : divideTwoWords(rest, word, divisor);
                rest = word - words[i] * divisor;
            }
        }
        return rest;
    }

    /** Knuth's long division on 32-bit digits, where {@code high} is less than the positive divisor. */
    private static long divideTwoWords(long high, long low, long divisor) {
        int shift = Long.numberOfLeadingZeros(divisor);
        long normalized = divisor << shift;
        long top = high << shift | low >>> (Long.SIZE - shift);
        long bottom = low << shift;
        long first = quotientDigit(top, bottom >>> 32, normalized);
        long rest = (top << 32 | bottom >>> 32) - first * normalized;
        return first << 32 | quotientDigit(rest, bottom & LOW_HALF, normalized);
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

    static long unsignedMultiplyHigh(long left, long right) {
        return Math.multiplyHigh(left, right) + (left >> 63 & right) + (right >> 63 & left);
    }
}
