package dev.sinter.connector.spark.execute;

import dev.sinter.Evaluator;
import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.Transform;
import dev.sinter.connector.spark.bridge.Engines;
import dev.sinter.connector.spark.bridge.SessionSettings;
import dev.sinter.connector.spark.bridge.SparkErrors;
import dev.sinter.spi.cluster.ClusterNode;
import dev.sinter.types.StructType;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeProjection;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.jspecify.annotations.Nullable;

/**
 * A statement as a function from a row to its rows. Spark's generated code calls it, and each task deserializes
 * a copy of its own.
 */
public final class RowFunction implements Serializable {
    private static final long serialVersionUID = 1;

    private final SessionSettings settings;
    private final String inputDdl;
    private final String statement;
    private final org.apache.spark.sql.types.StructType sentSchema;
    private final boolean streaming;
    private final long seed = ThreadLocalRandom.current().nextLong();
    private transient @Nullable InTask task;

    public RowFunction(
            SessionSettings settings,
            StructType input,
            String statement,
            org.apache.spark.sql.types.StructType sentSchema,
            boolean streaming) {
        this.settings = settings;
        this.inputDdl = input.toDdl();
        this.statement = statement;
        this.sentSchema = sentSchema;
        this.streaming = streaming;
    }

    /** Returns the rows for one row, in a query that started at so many microseconds from 1970. */
    public ArrayData apply(InternalRow input, long startMicros) {
        try {
            if (task == null) {
                task = new InTask(startMicros);
            }
            return task.evaluate(input);
        } catch (SinterException error) {
            throw SparkErrors.raise(error);
        }
    }

    @Override
    public String toString() {
        return "Sinter(" + statement + ")";
    }

    private final class InTask implements Consumer<Row> {
        private final UnsafeProjection toBytes = UnsafeProjection.create(sentSchema);
        private final Evaluator evaluator;
        private final List<UnsafeRow> rows = new ArrayList<>();

        InTask(long startMicros) {
            Sinter sinter = settings.sinter();
            Transform transform;
            synchronized (Engines.shared(settings.backend())) {
                transform = sinter.transform(StructType.parse(inputDdl), statement);
            }
            Instant start = Instant.EPOCH.plus(startMicros, ChronoUnit.MICROS);
            // The start tells the batches of a stream apart, which must not all draw the same numbers.
            evaluator = ClusterNode.of(sinter)
                    .newEvaluator(
                            transform, TaskContext.getPartitionId(), start, streaming ? seed ^ startMicros : seed);
        }

        ArrayData evaluate(InternalRow input) {
            UnsafeRow row = toBytes.apply(input);
            rows.clear();
            // A projection writes from the start of an array of its own.
            evaluator.forEachReusedRow(ByteBuffer.wrap((byte[]) row.getBaseObject(), 0, row.getSizeInBytes()), this);
            return new GenericArrayData(rows.toArray());
        }

        @Override
        public void accept(Row reused) {
            byte[] bytes = reused.toBytes();
            UnsafeRow row = new UnsafeRow(reused.size());
            row.pointTo(bytes, bytes.length);
            rows.add(row);
        }
    }
}
