package dev.sinter.spi.vector;

import java.util.Arrays;

/** The positions of some of a batch's rows, in their order. */
public final class Selection {
    private int[] all = {};
    private int[] positions = {};
    private int size;

    /** Creates a selection of no rows. */
    public Selection() {}

    /** Selects every row of a batch. */
    public void selectAll(int rows) {
        if (all.length < rows) {
            all = new int[rows];
            Arrays.setAll(all, position -> position);
            positions = new int[rows];
        }
        System.arraycopy(all, 0, positions, 0, rows);
        size = rows;
    }

    /** Returns the array that starts with the positions. To drop some, move the others up and {@link #truncate}. */
    public int[] positions() {
        return positions;
    }

    /** Returns how many rows are selected. */
    public int size() {
        return size;
    }

    /** Keeps only the first so many positions. */
    public void truncate(int count) {
        size = count;
    }

    /** Drops the positions that a batch no longer has, once it is cut to so many rows. */
    public void cutTo(int rows) {
        while (size > 0 && positions[size - 1] >= rows) {
            size--;
        }
    }
}
