package dev.sinter;

import dev.sinter.types.StructType;
import java.util.Iterator;
import java.util.List;

/**
 * One run of a query. Rows stream, and a slow reader holds the workers back. It is read once, by one thread; any thread
 * may close it. Only Sinter implements this interface.
 */
public interface Result extends Iterable<Row>, AutoCloseable {
    /** Returns the names and types of the columns. */
    StructType schema();

    /** Returns the rows. An error in the data is thrown when the iteration reaches it. */
    @Override
    Iterator<Row> iterator();

    /** Reads the remaining rows into a list, and closes the result. */
    List<Row> toList();

    /** Returns what the run has produced and read so far. */
    RunStatistics statistics();

    /** Cancels what is left of the run, and returns once its workers have stopped and its files are closed. */
    @Override
    void close();
}
