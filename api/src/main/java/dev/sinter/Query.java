package dev.sinter;

import dev.sinter.types.StructType;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/**
 * A compiled statement, which any number of threads may run at once. Each run reads the tables that are registered
 * when it starts, and their files afresh. Its schema never changes: a run fails if a table that was registered anew would
 * give another. Only Sinter implements this interface.
 */
public interface Query {
    /** The kinds of statement. Later releases may add more. */
    enum Kind {
        /** {@code SELECT} and the other statements that compute rows, and every {@link Plan}. */
        QUERY,
        /** {@code SET}, which gives a key and a value for each setting that it names; {@code RESET} and {@code USE}. */
        SET,
        /** {@code EXPLAIN}, which gives one text of several lines. */
        EXPLAIN,
        /** {@code DESCRIBE} of a table or a query, which gives the name, type and comment of each column. */
        DESCRIBE,
        /** {@code DESCRIBE FUNCTION}, which gives lines of text. */
        DESCRIBE_FUNCTION,
        /** {@code SHOW TABLES}. */
        SHOW_TABLES,
        /** {@code SHOW FUNCTIONS}. */
        SHOW_FUNCTIONS,
        /** {@code CREATE} and {@code DECLARE}, which give nothing. What they make exists once {@link #execute} has returned. */
        CREATE,
        /** {@code INSERT}, which gives nothing. The rows are in place once {@link #execute} has returned. */
        INSERT,
        /** The other forms of {@code SHOW} and {@code DESCRIBE}. */
        SHOW,
        /** {@code ALTER}, {@code DROP} and the other statements that give nothing, and are done once {@link #execute} has returned. */
        COMMAND
    }

    /** Returns what kind of statement this is. */
    Kind kind();

    /** Returns the names and types of the result's columns. */
    StructType schema();

    /** Returns what a person who runs this statement should be told, such as that its table will not last. */
    List<String> warnings();

    /** Returns the physical plan as text, with what each scan reads and how many rows each operator should give. */
    String explain();

    /**
     * Runs the query to its end, drops its rows, and returns what each operator did, as {@code EXPLAIN ANALYZE} shows it.
     * The code is compiled anew with counters, and runs somewhat more slowly.
     */
    OperatorStatistics profile();

    /** Starts a run. The rows of a row-wise query come in the order of the files, by name, and of their rows. */
    Result execute();

    /**
     * Runs the query to its end and hands each row to {@code consumer}, on the worker threads, at the same time and in
     * no order. <b>The row is reused</b> as soon as the consumer returns: {@link Row#copy} it to keep it.
     */
    RunStatistics forEachReusedRow(Consumer<? super Row> consumer);

    /**
     * Runs the query and writes its rows as a file or a folder, in any format. Nothing appears until all is complete. If
     * the run fails, whatever was there stays as it was.
     *
     * @throws SinterException with {@code PATH_ALREADY_EXISTS} if something has that name and may not be replaced
     */
    RunStatistics write(Output output);

    /** Does {@link #write} to a new ORC file. The setting {@code spark.sql.orc.compression.codec} chooses the codec. */
    default RunStatistics writeOrc(Path file) {
        return write(Output.file(file).withFormat("orc"));
    }

    /** Does as {@link #writeOrc}, but replaces a file of that name. */
    default RunStatistics overwriteOrc(Path file) {
        return write(Output.file(file).withFormat("orc").withOverwrite(true));
    }

    /**
     * Returns this query with a listener, which each run tells what share of its input it has read, from 0 to 1. The
     * share falls back when a run starts on a further table. Worker threads make the calls, one at a time in each run.
     */
    Query withProgress(DoubleConsumer listener);

    /**
     * Returns the {@code Sinter} on which the next statement of a script runs: one with the new settings after {@code
     * SET}, {@code RESET} or {@code USE}, and otherwise the one that compiled this query.
     */
    Sinter successor();
}
