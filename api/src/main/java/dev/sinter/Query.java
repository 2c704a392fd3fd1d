package dev.sinter;

import dev.sinter.types.StructType;
import java.util.function.Consumer;

/**
 * A compiled statement. It is immutable, and any number of threads may run it at once. Each run reads its files
 * afresh. Only Sinter implements this interface.
 */
public interface Query {
    /** Returns the names and types of the result's columns. */
    StructType schema();

    /** Returns the optimized plan as text, with what each scan reads. */
    String explain();

    /** Starts a run. The rows of a row-wise query come in the order of the files, by name, and of their rows. */
    Result execute();

    /**
     * Runs the query to its end and hands each row to {@code consumer}, on the worker threads, at the same time and in
     * no order. <b>The row is reused</b> as soon as the consumer returns: {@link Row#copy} it to keep it.
     */
    RunStatistics forEachReusedRow(Consumer<? super Row> consumer);

    /**
     * Returns the {@code Sinter} on which the next statement of a script runs: one with the new setting after {@code
     * SET}, and otherwise the one that compiled this query.
     */
    Sinter successor();
}
