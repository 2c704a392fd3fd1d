package dev.sinter.spi.cluster;

import dev.sinter.Evaluator;
import dev.sinter.Sinter;
import dev.sinter.Transform;
import dev.sinter.spi.format.Storage;
import java.time.Instant;

/**
 * A {@link Sinter} as one process of a distributed engine: any node can divide a query, and any can run the parts. It
 * is thread-safe. Only Sinter implements this interface.
 *
 * <pre>{@code
 * List<QuerySplit> splits = ClusterNode.of(planner)
 *         .scan(storage, "bucket/orders")
 *         .transform("SELECT id, inline(items) FROM input")
 *         .splits(64);
 *
 * // Elsewhere, for each split:
 * try (RowCursor rows = ClusterNode.of(worker).open(split, storage)) {
 *     while (rows.next()) {
 *         send(rows.bytes(), rows.offset(), rows.length());
 *     }
 * }
 * }</pre>
 */
public interface ClusterNode {
    /** Returns the node that has a {@code Sinter}'s settings, functions and cache. */
    static ClusterNode of(Sinter sinter) {
        return (ClusterNode) sinter;
    }

    /** Returns the query for all of the ORC file, folder or glob at a location. Its columns are settled now. */
    SplittableQuery scan(Storage storage, String location);

    /**
     * Starts to run a split, under the settings of the {@code Sinter} that made it. The query is compiled here unless it
     * is in the cache, and no folder is listed.
     *
     * @param storage a storage in which locations mean what they did to {@link #scan}
     */
    RowCursor open(QuerySplit split, Storage storage);

    /**
     * Returns an evaluator for one partition of rows that the caller reads itself. With the same arguments and the same
     * input it gives the same rows, so that a task can be retried.
     *
     * @param partition the index of the partition, which random functions add to their seeds
     * @param start what {@code current_timestamp} and its kin take for the present
     * @param seed the source of seeds for the random functions that are given none
     */
    Evaluator newEvaluator(Transform transform, int partition, Instant start, long seed);
}
