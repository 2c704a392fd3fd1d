package dev.sinter.connector.spark.execute;

import dev.sinter.connector.spark.bridge.Engines;
import dev.sinter.spi.fragment.FragmentTask;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.Partition;
import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;
import org.apache.spark.rdd.RDD;
import org.apache.spark.sql.execution.datasources.FilePartition;

/** What a task hands to a fragment. */
record TaskInputs(
        FragmentRDD.Work work, List<RDD<?>> parents, List<Partition> partitions, TaskContext task, TaskMemory memory)
        implements FragmentTask {
    @Override
    public FragmentTask.RowInput rows(int input) {
        if (work.inputs().get(input) instanceof FragmentInput.Broadcasted broadcast) {
            return BroadcastRows.of(broadcast.rows().value());
        }
        FragmentInput.Partitioned own =
                (FragmentInput.Partitioned) work.inputs().get(input);
        return new SparkRows(parents.get(own.parent()).iterator(partitions.get(own.parent()), task), own.schema());
    }

    @Override
    public FragmentTask.FileInput files(int input) {
        FragmentInput.Scanned scan = (FragmentInput.Scanned) work.inputs().get(input);
        return new SparkFiles(
                scan, (FilePartition) partitions.get(scan.parent()), Engines.shared(work.backend()), task);
    }

    @Override
    public byte[] parameters() {
        return work.parameters();
    }

    @Override
    public long memoryLimit(long held) {
        return memory.limit(held);
    }

    @Override
    public Path spillFolder() {
        File[] folders = SparkEnv.get().blockManager().diskBlockManager().localDirs();
        return folders[task.partitionId() % folders.length].toPath();
    }
}
