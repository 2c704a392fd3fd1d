package dev.sinter.spi.format;

import dev.sinter.types.StructType;
import java.util.List;

/** What a query wants of a table. Immutable. */
public final class ScanRequest {
    private final StructType schema;
    private final Need need;
    private final ScanFilter filter;
    private final PartitionFilter partitionFilter;
    private final int parallelism;

    /** Creates a request for every row, for as many readers as there are processors. */
    public ScanRequest(StructType schema, Need need) {
        this(schema, need, new ScanFilter.And(List.of()));
    }

    /** Creates a request for every partition, for as many readers as there are processors. */
    public ScanRequest(StructType schema, Need need, ScanFilter filter) {
        this(schema, need, filter, PartitionFilter.ALL, Runtime.getRuntime().availableProcessors());
    }

    private ScanRequest(
            StructType schema, Need need, ScanFilter filter, PartitionFilter partitionFilter, int parallelism) {
        this.schema = schema;
        this.need = need;
        this.filter = filter;
        this.partitionFilter = partitionFilter;
        this.parallelism = parallelism;
    }

    /** Returns this request with another filter of rows. */
    public ScanRequest withFilter(ScanFilter filter) {
        return new ScanRequest(schema, need, filter, partitionFilter, parallelism);
    }

    /** Returns this request with another filter of partitions. */
    public ScanRequest withPartitionFilter(PartitionFilter partitionFilter) {
        return new ScanRequest(schema, need, filter, partitionFilter, parallelism);
    }

    /** Returns this request for another number of readers, which is taken to be at least one. */
    public ScanRequest withParallelism(int parallelism) {
        return new ScanRequest(schema, need, filter, partitionFilter, Math.max(1, parallelism));
    }

    /** Returns the table's schema when the query was compiled, which the vectors follow. */
    public StructType schema() {
        return schema;
    }

    /** Returns what is needed of that struct. It covers every path of the filter. */
    public Need need() {
        return need;
    }

    /** Returns which rows may be left out. A format ignores a kind of filter that it does not know. */
    public ScanFilter filter() {
        return filter;
    }

    /** Returns which partitions may be left out. */
    public PartitionFilter partitionFilter() {
        return partitionFilter;
    }

    /** Returns how many splits can be read at once. */
    public int parallelism() {
        return parallelism;
    }
}
