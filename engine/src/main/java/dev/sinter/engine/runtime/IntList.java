package dev.sinter.engine.runtime;

import java.util.Arrays;

/** A reusable list of positions, by which a view picks and orders the elements of another. */
public final class IntList {
    private int[] values = {};
    private int size;

    public void clear() {
        size = 0;
    }

    /** Keeps only the first {@code count} values. */
    public void truncate(int count) {
        size = count;
    }

    public void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size + 16);
        }
        values[size++] = value;
    }

    public int get(int index) {
        return values[index];
    }

    public int size() {
        return size;
    }
}
