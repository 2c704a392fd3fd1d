package dev.sinter.engine.function.decimal;

import static dev.sinter.engine.function.decimal.UnsignedWords.below;

import dev.sinter.engine.runtime.Int128;
import dev.sinter.types.DecimalType;
import java.math.RoundingMode;

/** Scratch memory for an exact intermediate result of up to 76 digits, in two's complement. */
public final class Int256 {
    private static final int QUARTERS = 4;

    /** The least significant. */
    private long word0;

    private long word1;
    private long word2;
    private long word3;
    /** What division has cut off, in as much detail as rounding needs: nothing, below half, half or above, as 0 to 3. */
    private int quartersCutOff;

    Int256 set(Int128 value) {
        quartersCutOff = 0;
        return set(value.high() >> 63, value.high() >> 63, value.high(), value.low());
    }

    /** Becomes {@code value * 10^zeros}, for up to 38 zeros; fewer than none count as none. */
    Int256 set(Int128 value, int zeros) {
        return zeros <= 0 ? set(value) : setProduct(value, Decimals.powerOfTenHigh(zeros), Decimals.powerOfTen(zeros));
    }

    Int256 setProduct(Int128 left, long rightHigh, long rightLow) {
        long high = left.high();
        long low = left.low();
        quartersCutOff = 0;
        set(
                UnsignedWords.multiplyHigh(high, rightHigh),
                high * rightHigh,
                UnsignedWords.multiplyHigh(low, rightLow),
                low * rightLow);
        add(0, UnsignedWords.multiplyHigh(high, rightLow), high * rightLow, 0);
        add(0, UnsignedWords.multiplyHigh(low, rightHigh), low * rightHigh, 0);
        // Taken as unsigned, a negative factor was 2^128 too large.
        subtractFromTop(high >> 63 & rightHigh, high >> 63 & rightLow);
        subtractFromTop(rightHigh >> 63 & high, rightHigh >> 63 & low);
        return this;
    }

    Int256 negateIf(boolean condition) {
        return condition ? set(~word3, ~word2, ~word1, ~word0).add(0, 0, 0, 1) : this;
    }

    Int256 add(Int128 value) {
        return add(value.high() >> 63, value.high() >> 63, value.high(), value.low());
    }

    Int256 dropDigits(int digits, RoundingMode mode) {
        boolean negative = word3 < 0;
        negateIf(negative);
        for (int left = digits; left > 0; left -= DecimalType.MAX_PRECISION) {
            int now = Math.min(left, DecimalType.MAX_PRECISION);
            divideMagnitude(Decimals.powerOfTenHigh(now), Decimals.powerOfTen(now));
        }
        return round(mode, negative);
    }

    Int256 divide(long high, long low, RoundingMode mode) {
        boolean negative = word3 < 0;
        negateIf(negative)
                .divideMagnitude(UnsignedWords.magnitudeHigh(high, low), UnsignedWords.magnitudeLow(high, low));
        return round(mode, negative != high < 0);
    }

    /**
     * Returns the leading 62 or 63 bits of {@code value / 10^scale}, the last of them set if any beyond it is, so that
     * rounding them to a float or a double rounds the quotient. They are the quotient times {@code 2^binaryScale}.
     */
    long leadingBits(Int128 value, int scale, int binaryScale) {
        long high = Decimals.powerOfTenHigh(scale);
        long low = Decimals.powerOfTen(scale);
        int ofDivisor = Math.max(-binaryScale, 0);
        set(value).negateIf(value.high() < 0).shiftLeft(Math.max(binaryScale, 0));
        divideMagnitude(UnsignedWords.shiftHigh(high, low, ofDivisor), UnsignedWords.shiftLow(low, ofDivisor));
        long bits = word0 | Integer.signum(quartersCutOff);
        return value.high() < 0 ? -bits : bits;
    }

    /** Stores the value, or one of more than 38 digits if it does not fit. */
    Int128 into(Int128 result) {
        return word2 == word1 >> 63 && word3 == word2 ? result.set(word1, word0) : WideDecimals.tooLarge(result);
    }

    private Int256 round(RoundingMode mode, boolean negative) {
        if (Decimals.roundsAway(mode, negative, word0, quartersCutOff, QUARTERS)) {
            add(0, 0, 0, 1);
        }
        return negateIf(negative);
    }

    /** Knuth's long division of unsigned numbers. A quotient of more than two words only stays too large. */
    private void divideMagnitude(long divisorHigh, long divisorLow) {
        if (UnsignedWords.compare(word3, word2, divisorHigh, divisorLow) >= 0) {
            return;
        }
        if ((word3 | word2 | word1 >>> 63 | divisorHigh | divisorLow >>> 31) == 0) {
            divideShort(divisorLow);
            return;
        }
        int shift = UnsignedWords.leadingZeros(divisorHigh, divisorLow);
        long high = UnsignedWords.shiftHigh(divisorHigh, divisorLow, shift);
        long low = UnsignedWords.shiftLow(divisorLow, shift);
        shiftLeft(shift);
        long first = quotientWord(word1, high, low);
        long second = quotientWord(word0, high, low);
        int againstHalf = UnsignedWords.compare(word3, word2, high - word3 - below(low, word2), low - word2);
        cutOff((word3 | word2) == 0, againstHalf);
        set(0, 0, first, second);
    }

    /** Divides two words by an int, in a third of the time. */
    private void divideShort(long divisor) {
        long middle = (word1 % divisor) << 32 | word0 >>> 32;
        long last = (middle % divisor) << 32 | Integer.toUnsignedLong((int) word0);
        long rest = last % divisor;
        cutOff(rest == 0, Long.compare(2 * rest, divisor));
        set(0, 0, word1 / divisor, (middle / divisor) << 32 | last / divisor);
    }

    private void cutOff(boolean nothing, int againstHalf) {
        int quarters = nothing ? 0 : QUARTERS / 2 + Integer.signum(againstHalf);
        quartersCutOff = quarters | Integer.signum(quartersCutOff);
    }

    /** Divides the top two words, followed by {@code next}, and leaves the remainder in their place. */
    private long quotientWord(long next, long high, long low) {
        long guess = word3 == high ? -1 : word3 == 0 && word2 >= 0 ? 0 : UnsignedWords.divide(word3, word2, high);
        long carry = UnsignedWords.multiplyHigh(guess, low) + below(next, guess * low);
        long middleProduct = guess * high + carry;
        long top = word3
                - UnsignedWords.multiplyHigh(guess, high)
                - below(middleProduct, carry)
                - below(word2, middleProduct);
        word3 = word2 - middleProduct;
        word2 = next - guess * low;
        // The guess is at most two too large.
        for (; top < 0; guess--) {
            word2 += low;
            long sum = word3 + high;
            word3 = sum + below(word2, low);
            top += below(sum, high) + below(word3, sum);
        }
        return guess;
    }

    private void shiftLeft(int distance) {
        for (int words = distance / Long.SIZE; words > 0; words--) {
            set(word2, word1, word0, 0);
        }
        int bits = distance % Long.SIZE;
        set(
                UnsignedWords.shiftHigh(word3, word2, bits),
                UnsignedWords.shiftHigh(word2, word1, bits),
                UnsignedWords.shiftHigh(word1, word0, bits),
                word0 << bits);
    }

    private Int256 add(long addend3, long addend2, long addend1, long addend0) {
        long sum0 = word0 + addend0;
        long partial1 = word1 + addend1;
        long sum1 = partial1 + below(sum0, addend0);
        long partial2 = word2 + addend2;
        long sum2 = partial2 + below(partial1, addend1) + below(sum1, partial1);
        return set(word3 + addend3 + below(partial2, addend2) + below(sum2, partial2), sum2, sum1, sum0);
    }

    private void subtractFromTop(long high, long low) {
        word3 -= high + below(word2, low);
        word2 -= low;
    }

    private Int256 set(long new3, long new2, long new1, long new0) {
        word3 = new3;
        word2 = new2;
        word1 = new1;
        word0 = new0;
        return this;
    }
}
