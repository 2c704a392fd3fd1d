package dev.sinter.spi.cluster;

import dev.sinter.RunStatistics;

/**
 * The rows of a split, in order, as bytes laid out as Spark's {@code UnsafeRow}. They are shown where they were written,
 * so <b>a row's bytes are reused</b> once the cursor moves on. A cursor serves one thread, and interrupting that thread
 * cancels it. Only Sinter implements this interface.
 */
public interface RowCursor extends AutoCloseable {
    /** Moves to the next row, and returns whether there is one. An error in the data is thrown when it is reached. */
    boolean next();

    /** Returns the array that holds the current row. It must not be changed. */
    byte[] bytes();

    /** Returns where the current row starts in {@link #bytes}. */
    int offset();

    /** Returns the length of the current row in bytes. */
    int length();

    /** Returns what the split has produced and read so far. */
    RunStatistics statistics();

    /** Drops the remaining rows, and closes the split's file. */
    @Override
    void close();
}
