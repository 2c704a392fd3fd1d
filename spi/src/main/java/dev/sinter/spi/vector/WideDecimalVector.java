package dev.sinter.spi.vector;

import java.util.Arrays;

/** Holds decimals of more than 18 digits, as 128-bit two's complement unscaled values at the column's scale. */
public final class WideDecimalVector extends Vector {
    private long[] highs = {};
    private long[] lows = {};

    /** Creates a vector that points at nothing yet. */
    public WideDecimalVector() {}

    /** Returns the high 64 bits of each value. */
    public long[] highs() {
        return highs;
    }

    /** Returns the low 64 bits of each value. */
    public long[] lows() {
        return lows;
    }

    /** Points the vector at the values of a new batch. */
    public void setValues(long[] highs, long[] lows) {
        this.highs = highs;
        this.lows = lows;
    }

    @Override
    void growValues(int slots) {
        setValues(Arrays.copyOf(highs, slots), Arrays.copyOf(lows, slots));
    }
}
