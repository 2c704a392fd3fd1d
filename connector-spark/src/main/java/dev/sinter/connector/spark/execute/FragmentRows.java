package dev.sinter.connector.spark.execute;

import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.connector.spark.bridge.Engines;
import dev.sinter.connector.spark.bridge.ErrorClasses;
import dev.sinter.spi.fragment.FragmentCursor;
import dev.sinter.spi.fragment.FragmentHost;
import java.util.List;
import java.util.NoSuchElementException;
import org.apache.spark.Partition;
import org.apache.spark.TaskContext;
import org.apache.spark.rdd.RDD;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.unsafe.Platform;
import org.apache.spark.util.TaskCompletionListener;

/** Runs a fragment in a task. Spark sees each row where Sinter wrote it, through one {@link UnsafeRow}. */
final class FragmentRows extends scala.collection.AbstractIterator<InternalRow> {
    private final FragmentMetrics metrics;
    private final TaskContext task;
    private final TaskMemory memory;
    private final FragmentCursor cursor;
    private final UnsafeRow row;
    private boolean isAhead;
    private boolean ended;

    FragmentRows(FragmentRDD.Work work, List<RDD<?>> parents, List<Partition> partitions, TaskContext task) {
        this.metrics = work.metrics();
        this.task = task;
        this.memory = new TaskMemory(task);
        this.row = new UnsafeRow(work.columns());
        Sinter sinter = Engines.shared(work.backend());
        TaskInputs inputs = new TaskInputs(work, parents, partitions, task, memory);
        try {
            // Tasks start together, and all but the first should find the fragment compiled. No input is touched here.
            synchronized (sinter) {
                this.cursor = FragmentHost.of(sinter).open(work.fragment(), inputs);
            }
        } catch (SinterException error) {
            throw ErrorClasses.raise(error);
        }
        memory.spillBy(cursor);
        task.addTaskCompletionListener((TaskCompletionListener) ending -> end());
    }

    @Override
    public boolean hasNext() {
        if (!isAhead && !ended) {
            try {
                isAhead = cursor.next();
            } catch (SinterException error) {
                task.killTaskIfInterrupted();
                throw ErrorClasses.raise(error);
            }
            if (!isAhead) {
                end();
            }
        }
        return isAhead;
    }

    @Override
    public InternalRow next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        task.killTaskIfInterrupted();
        isAhead = false;
        row.pointTo(cursor.bytes(), (long) Platform.BYTE_ARRAY_OFFSET + cursor.offset(), cursor.length());
        return row;
    }

    private void end() {
        if (!ended) {
            ended = true;
            isAhead = false;
            cursor.close();
            memory.close();
            metrics.add(cursor, memory.peakBytes(), task);
        }
    }
}
