package dev.sinter.spi.cluster;

import dev.sinter.types.StructType;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A query that treats each row of some files by itself, and so can run in parts. It is immutable and thread-safe. Only
 * Sinter implements this interface.
 */
public interface SplittableQuery {
    /** Returns the names and types of the result's columns. A {@code CHAR} column of the files keeps its type. */
    StructType schema();

    /**
     * Returns the query that applies a statement to this one's rows, which it knows as {@code input}. A chain of
     * statements is optimized and compiled as one, so what the last does not need is not read. The line of an error is
     * counted from the start of the first.
     *
     * @param statement a query that selects, filters, generates rows and applies lambdas, and has no parameters
     * @throws dev.sinter.SinterException with {@code NOT_ROW_WISE} if it groups, joins, sorts or limits
     */
    SplittableQuery transform(String statement);

    /**
     * Returns whether each row depends only on its input and the present. If not, as with {@code uuid()}, a further
     * {@link #transform} may change the values that it gets.
     */
    boolean isDeterministic();

    /** Returns the optimized plan as text, with what the scan reads. */
    String explain();

    /**
     * Lists the files afresh and divides one run of the query, leaving out what its filters rule out. The rows of the
     * splits, in this order, are the rows of the query. The current time and the random seeds are fixed here.
     *
     * @param parallelism how many splits can run at once; there may be more splits than this, or fewer
     */
    default List<QuerySplit> splits(int parallelism) {
        return splits(parallelism, Instant.now(), ThreadLocalRandom.current().nextLong());
    }

    /**
     * Divides a run that can be repeated: over the same files, the same arguments give the same rows.
     *
     * @param start what {@code current_timestamp} and its kin take for the present
     * @param seed the source of seeds for the random functions that are given none
     */
    List<QuerySplit> splits(int parallelism, Instant start, long seed);
}
