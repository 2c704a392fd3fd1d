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

    /** Sets an entry unless it has been set, growing the list with entries that have not. */
    public void setOnce(int index, int value) {
        while (size <= index) {
            add(-1);
        }
        if (values[index] < 0) {
            values[index] = value;
        }
    }

    /** Returns an entry, or -1 if it has not been set. */
    public int getIfSet(int index) {
        return index < size ? values[index] : -1;
    }

    public int get(int index) {
        return values[index];
    }

    public void set(int index, int value) {
        values[index] = value;
    }

    public int size() {
        return size;
    }
}
