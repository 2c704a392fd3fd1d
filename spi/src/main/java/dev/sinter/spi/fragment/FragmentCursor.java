package dev.sinter.spi.fragment;

import dev.sinter.spi.cluster.RowCursor;

/** The rows of one run of a fragment. Only Sinter implements this interface. */
public interface FragmentCursor extends RowCursor {
    /**
     * Spills what the operators can. The run's own thread may call it from within {@link FragmentTask.RowInput#next}, or
     * between two rows of this cursor.
     */
    void spill();

    /** Returns how long the rows so far took, with the time that the inputs did. */
    long nanos();
}
