package dev.sinter;

import dev.sinter.types.StructType;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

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
     * Runs the query and writes its rows, in order, as a new ORC file. The file appears only once it is complete. The
     * setting {@code spark.sql.orc.compression.codec} chooses the codec.
     *
     * @throws SinterException with {@code PATH_ALREADY_EXISTS} if something has that name
     */
    RunStatistics writeOrc(Path file);

    /** Does as {@link #writeOrc}, but replaces a file of that name. If the run fails, that file stays as it was. */
    RunStatistics overwriteOrc(Path file);

    /**
     * Returns this query with a listener, which each run tells what share of its input it has read, from 0 to 1. The
     * share falls back when a run starts on a further table. Worker threads make the calls, one at a time in each run.
     */
    Query withProgress(DoubleConsumer listener);

    /**
     * Returns the {@code Sinter} on which the next statement of a script runs: one with the new setting after {@code
     * SET}, and otherwise the one that compiled this query.
     */
    Sinter successor();
}
