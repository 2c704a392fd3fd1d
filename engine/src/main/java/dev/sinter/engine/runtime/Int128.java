package dev.sinter.engine.runtime;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The unscaled value of a decimal of more than 18 digits, in two's complement. Like a {@link Slice}, it is a holder that
 * one place in generated code fills anew for each row.
 */
public final class Int128 implements Comparable<Int128> {
    private long high;
    private long low;

    public static Int128 of(BigInteger value) {
        return new Int128().set(value);
    }

    public long high() {
        return high;
    }

    public long low() {
        return low;
    }

    public Int128 set(long high, long low) {
        this.high = high;
        this.low = low;
        return this;
    }

    public Int128 set(long value) {
        return set(value >> 63, value);
    }

    public Int128 set(BigInteger value) {
        return set(value.shiftRight(Long.SIZE).longValue(), value.longValue());
    }

    public Int128 copyFrom(Int128 source) {
        return set(source.high, source.low);
    }

    public Int128 negate() {
        return set(low == 0 ? -high : ~high, -low);
    }

    public Int128 abs() {
        return high < 0 ? negate() : this;
    }

    public boolean isZero() {
        return (high | low) == 0;
    }

    public boolean fitsLong() {
        return high == low >> 63;
    }

    public BigInteger toBigInteger() {
        return fitsLong()
                ? BigInteger.valueOf(low)
                : new BigInteger(
                        ByteBuffer.allocate(16).putLong(high).putLong(low).array());
    }

    @Override
    public int compareTo(Int128 other) {
        return high != other.high ? Long.compare(high, other.high) : Long.compareUnsigned(low, other.low);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Int128 that && high == that.high && low == that.low;
    }

    @Override
    public int hashCode() {
        return Hashing.finish(Hashing.combine(high, low));
    }

    @Override
    public String toString() {
        return toBigInteger().toString();
    }
}
