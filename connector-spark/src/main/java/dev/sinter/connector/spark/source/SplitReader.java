package dev.sinter.connector.spark.source;

import dev.sinter.SinterException;
import dev.sinter.connector.spark.bridge.Engines;
import dev.sinter.connector.spark.bridge.HadoopStorage;
import dev.sinter.connector.spark.bridge.SparkErrors;
import dev.sinter.spi.cluster.ClusterNode;
import dev.sinter.spi.cluster.QuerySplit;
import dev.sinter.spi.cluster.RowCursor;
import dev.sinter.spi.format.Storage;
import java.util.Iterator;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.rdd.InputFileBlockHolder;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.connector.read.InputPartition;
import org.apache.spark.sql.connector.read.PartitionReader;
import org.apache.spark.sql.connector.read.PartitionReaderFactory;
import org.apache.spark.unsafe.Platform;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;

/** Runs a partition's splits in a task. Spark sees each row where Sinter wrote it, through one {@link UnsafeRow}. */
final class SplitReader implements PartitionReader<InternalRow> {
    /** What the driver sends to every task of a scan. */
    record Factory(String backend, Broadcast<SerializableConfiguration> hadoop, int columns, long limit)
            implements PartitionReaderFactory {
        @Override
        public PartitionReader<InternalRow> createReader(InputPartition partition) {
            return new SplitReader(this, (SplitPartition) partition);
        }
    }

    private final ClusterNode sinter;
    private final Storage storage;
    private final Iterator<QuerySplit> splits;
    private final UnsafeRow row;
    private long rowsLeft;
    private @Nullable RowCursor cursor;

    private SplitReader(Factory factory, SplitPartition partition) {
        this.sinter = ClusterNode.of(Engines.shared(factory.backend()));
        this.storage =
                new NamingStorage(new HadoopStorage(factory.hadoop().value().value()));
        this.splits = partition.splits().iterator();
        this.row = new UnsafeRow(factory.columns());
        this.rowsLeft = factory.limit();
    }

    @Override
    public boolean next() {
        try {
            return rowsLeft-- > 0 && ((cursor != null && show(cursor)) || startNextSplit());
        } catch (SinterException error) {
            throw SparkErrors.raise(error);
        }
    }

    private boolean show(RowCursor rows) {
        if (!rows.next()) {
            return false;
        }
        row.pointTo(rows.bytes(), (long) Platform.BYTE_ARRAY_OFFSET + rows.offset(), rows.length());
        return true;
    }

    private boolean startNextSplit() {
        while (splits.hasNext()) {
            close();
            // Tasks start together, and all but the first should find the query compiled. No file is touched here.
            synchronized (sinter) {
                cursor = sinter.open(splits.next(), storage);
            }
            if (show(cursor)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public InternalRow get() {
        return row;
    }

    /** Spark calls this however the task ends. */
    @Override
    public void close() {
        if (cursor != null) {
            cursor.close();
            cursor = null;
            InputFileBlockHolder.unset();
        }
    }
}
