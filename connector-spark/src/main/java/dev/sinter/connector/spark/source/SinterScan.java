package dev.sinter.connector.spark.source;

import dev.sinter.connector.spark.bridge.CompactConfiguration;
import dev.sinter.connector.spark.bridge.SparkErrors;
import dev.sinter.spi.cluster.QuerySplit;
import dev.sinter.spi.cluster.SplittableQuery;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import org.apache.spark.sql.connector.read.Batch;
import org.apache.spark.sql.connector.read.InputPartition;
import org.apache.spark.sql.connector.read.PartitionReaderFactory;
import org.apache.spark.sql.connector.read.Statistics;
import org.apache.spark.sql.connector.read.SupportsReportStatistics;
import org.apache.spark.sql.internal.SQLConf;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** One run of a query, as the driver plans it. */
final class SinterScan implements SupportsReportStatistics, Batch {
    private record Size(OptionalLong sizeInBytes, OptionalLong numRows) implements Statistics {}

    private final SinterTable table;
    private final SplittableQuery query;
    private final StructType schema;
    private final long limit;
    private final Instant start = QueryClock.now();
    private @Nullable List<QuerySplit> splits;

    /** Creates a scan that gives at most {@code limit} rows in each partition. */
    SinterScan(SinterTable table, SplittableQuery query, StructType schema, long limit) {
        this.table = table;
        this.query = query;
        this.schema = schema;
        this.limit = limit;
    }

    private synchronized List<QuerySplit> splits() {
        if (splits == null) {
            // Two loads of a table differ in their seeds, which matters only where numbers are drawn.
            splits = SparkErrors.translating(
                    () -> query.splits(table.parallelism(), start, query.isDeterministic() ? 0 : table.seed()));
        }
        return splits;
    }

    @Override
    public StructType readSchema() {
        return schema;
    }

    @Override
    public String description() {
        String plan = SparkErrors.translating(query::explain);
        String operators = String.join(" <- ", plan.lines().map(String::strip).toList());
        return limit == Long.MAX_VALUE ? operators : "Limit " + limit + " <- " + operators;
    }

    /** The size of the files' bytes, which is also what Spark judges its own file sources by when it broadcasts one. */
    @Override
    public Statistics estimateStatistics() {
        long stored = splits().stream().mapToLong(QuerySplit::storedBytes).sum();
        double factor = table.spark().sessionState().conf().fileCompressionFactor();
        return new Size(OptionalLong.of((long) (stored * factor)), OptionalLong.empty());
    }

    /** Spark computes an exchange once if the scans beneath two of them are equal. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SinterScan that
                && limit == that.limit
                && schema.equals(that.schema)
                && table.options().equals(that.table.options())
                && splits().equals(that.splits());
    }

    @Override
    public int hashCode() {
        return Objects.hash(schema, limit);
    }

    @Override
    public Batch toBatch() {
        return this;
    }

    @Override
    public InputPartition[] planInputPartitions() {
        SQLConf conf = table.spark().sessionState().conf();
        return SplitPartition.pack(
                        splits(), table.parallelism(), conf.filesMaxPartitionBytes(), conf.filesOpenCostInBytes())
                .toArray(InputPartition[]::new);
    }

    @Override
    public PartitionReaderFactory createReaderFactory() {
        return new SplitReader.Factory(
                table.backend(),
                CompactConfiguration.broadcast(table.spark().sparkContext(), table.hadoop()),
                schema.size(),
                limit);
    }
}
