package dev.sinter.spi.vector;

import java.util.Arrays;

/** Holds strings, as UTF-8, and binaries. Each value is a range of some array, which values may share. */
public final class BytesVector extends Vector {
    private byte[][] arrays = {};
    private int[] starts = {};
    private int[] lengths = {};

    /** Creates a vector that points at nothing yet. */
    public BytesVector() {}

    /** Returns the array that each value lies in. Only a null value may have none. */
    public byte[][] arrays() {
        return arrays;
    }

    /** Returns where each value starts in its array. */
    public int[] starts() {
        return starts;
    }

    /** Returns the length of each value in bytes. */
    public int[] lengths() {
        return lengths;
    }

    /** Points the vector at the values of a new batch. */
    public void setValues(byte[][] arrays, int[] starts, int[] lengths) {
        this.arrays = arrays;
        this.starts = starts;
        this.lengths = lengths;
    }

    @Override
    void growValues(int slots) {
        setValues(Arrays.copyOf(arrays, slots), Arrays.copyOf(starts, slots), Arrays.copyOf(lengths, slots));
    }
}
