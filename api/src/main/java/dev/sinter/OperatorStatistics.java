package dev.sinter;

import java.time.Duration;
import java.util.List;

/**
 * What one operator of a plan did in a {@linkplain Query#profile profiled} run. Its {@code toString} is the tree that
 * {@code EXPLAIN ANALYZE} prints. Only Sinter implements this interface.
 */
public interface OperatorStatistics {
    /** Returns the operator as {@code EXPLAIN} describes it, starting with its kind, such as {@code Scan}. */
    String description();

    /** Returns how many rows the planner expected it to give. */
    long estimatedRows();

    /** Returns how many rows it gave. */
    long rows();

    /**
     * Returns the time that it took, without that of its inputs, summed over all threads. Operators that are fused into
     * one loop share that loop's time by sampling.
     */
    Duration time();

    /** Returns the most bytes that it held at once in tables, sorts and buffers. */
    long peakMemory();

    /** Returns how many bytes it read from files. */
    long bytesRead();

    /** Returns how many bytes it wrote to spill files. */
    long bytesSpilled();

    /** Returns the operators beneath it. Of a join's two, the second is the build side. */
    List<OperatorStatistics> inputs();
}
