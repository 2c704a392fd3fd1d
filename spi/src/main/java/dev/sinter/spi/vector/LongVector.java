package dev.sinter.spi.vector;

import java.util.Arrays;

/**
 * Holds booleans (0 or 1), integers, unscaled decimals of up to 18 digits, dates (days from 1970, proleptic),
 * timestamps (microseconds from 1970) and intervals (months or microseconds).
 */
public final class LongVector extends Vector {
    private long[] values = {};

    /** Creates a vector that points at nothing yet. */
    public LongVector() {}

    /** Returns the values. */
    public long[] values() {
        return values;
    }

    /** Points the vector at the values of a new batch. */
    public void setValues(long[] values) {
        this.values = values;
    }

    @Override
    void growValues(int slots) {
        values = Arrays.copyOf(values, slots);
    }
}
