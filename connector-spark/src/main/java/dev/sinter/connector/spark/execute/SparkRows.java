package dev.sinter.connector.spark.execute;

import dev.sinter.spi.fragment.FragmentTask;
import java.util.Objects;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeProjection;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.Platform;
import org.jspecify.annotations.Nullable;

/** The rows of one of Spark's operators, as bytes. */
final class SparkRows implements FragmentTask.RowInput {
    private final scala.collection.Iterator<?> rows;
    private final @Nullable StructType schema;
    private @Nullable UnsafeProjection toBytes;
    private byte[] copy = {};

    /** Rows that are known to be {@link UnsafeRow}s need no schema. */
    SparkRows(scala.collection.Iterator<?> rows, @Nullable StructType schema) {
        this.rows = rows;
        this.schema = schema;
    }

    @Override
    public boolean next(FragmentTask.RowSink sink) {
        if (!rows.hasNext()) {
            return false;
        }
        UnsafeRow row = unsafe((InternalRow) rows.next());
        int length = row.getSizeInBytes();
        if (row.getBaseObject() instanceof byte[] bytes) {
            sink.add(bytes, (int) (row.getBaseOffset() - Platform.BYTE_ARRAY_OFFSET), length);
        } else {
            // Spark's pages are arrays of longs, or lie off the heap.
            copy = copy.length >= length ? copy : new byte[length + length / 2];
            row.writeToMemory(copy, Platform.BYTE_ARRAY_OFFSET);
            sink.add(copy, 0, length);
        }
        return true;
    }

    private UnsafeRow unsafe(InternalRow row) {
        if (row instanceof UnsafeRow unsafe) {
            return unsafe;
        }
        if (toBytes == null) {
            toBytes = UnsafeProjection.create(Objects.requireNonNull(schema));
        }
        return toBytes.apply(row);
    }
}
