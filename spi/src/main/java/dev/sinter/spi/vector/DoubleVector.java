package dev.sinter.spi.vector;

import java.util.Arrays;

/** Holds doubles, and floats widened to doubles. */
public final class DoubleVector extends Vector {
    private double[] values = {};

    /** Creates a vector that points at nothing yet. */
    public DoubleVector() {}

    /** Returns the values. */
    public double[] values() {
        return values;
    }

    /** Points the vector at the values of a new batch. */
    public void setValues(double[] values) {
        this.values = values;
    }

    @Override
    void growValues(int slots) {
        values = Arrays.copyOf(values, slots);
    }
}
