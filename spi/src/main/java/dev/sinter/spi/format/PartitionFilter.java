package dev.sinter.spi.format;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells which partitions a scan needs. {@link Table#splits} calls it on its own thread, once for each distinct
 * partition, before it opens any file there.
 */
@FunctionalInterface
public interface PartitionFilter {
    /** Keeps every partition. */
    PartitionFilter ALL = values -> true;

    /**
     * Returns false if no row of a partition is wanted.
     *
     * @param values those of {@link Table#partitionColumns}, in that order, as {@link dev.sinter.Row#get} gives them
     */
    boolean mayMatch(List<@Nullable Object> values);
}
