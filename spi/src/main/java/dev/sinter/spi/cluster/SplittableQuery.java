package dev.sinter.spi.cluster;

import dev.sinter.types.StructType;
import java.util.List;
import java.util.Map;

/**
 * A query that treats each row of some files by itself, and so can run in parts. It is immutable and thread-safe. Only
 * Sinter implements this interface.
 */
public interface SplittableQuery {
    /** Returns the names and types of the result's columns. */
    StructType schema();

    /** Returns the length of each string column that is a {@code CHAR(n)} of the files, by its name in the schema. */
    Map<String, Integer> charLengths();

    /**
     * Returns the query that applies a statement to this one's rows, which it knows as {@code input}. A chain of
     * statements is optimized and compiled as one, so what the last does not need is not read. The line of an error is
     * counted from the start of the first.
     *
     * @param statement a query that selects, filters, generates rows and applies lambdas, and has no parameters
     * @throws dev.sinter.SinterException with {@code NOT_ROW_WISE} if it groups, joins, sorts or limits
     */
    SplittableQuery transform(String statement);

    /** Returns the optimized plan as text, with what the scan reads. */
    String explain();

    /**
     * Lists the files afresh and divides one run of the query, leaving out what its filters rule out. The rows of the
     * splits, in this order, are the rows of the query. The current time and the random seeds are fixed here.
     *
     * @param parallelism how many splits can run at once; there may be more splits than this, or fewer
     */
    List<QuerySplit> splits(int parallelism);
}
