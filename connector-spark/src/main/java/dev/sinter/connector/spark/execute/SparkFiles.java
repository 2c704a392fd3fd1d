package dev.sinter.connector.spark.execute;

import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.connector.spark.bridge.HadoopStorage;
import dev.sinter.connector.spark.bridge.SparkTypes;
import dev.sinter.spi.format.FileSlice;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.fragment.FragmentTask;
import dev.sinter.types.StructType;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.TaskContext;
import org.apache.spark.rdd.InputFileBlockHolder;
import org.apache.spark.sql.catalyst.expressions.UnsafeProjection;
import org.apache.spark.sql.execution.datasources.FilePartition;
import org.apache.spark.sql.execution.datasources.PartitionedFile;
import org.jspecify.annotations.Nullable;

/** One task's share of the files of a scan. */
final class SparkFiles implements FragmentTask.FileInput {
    private final FragmentInput.Scanned scan;
    private final PartitionedFile[] files;
    private final List<FileSlice> slices;
    private final TaskContext task;

    SparkFiles(FragmentInput.Scanned scan, FilePartition partition, Sinter sinter, TaskContext task) {
        this.scan = scan;
        this.files = partition.files();
        this.task = task;
        StructType schema = SparkTypes.toSinter(scan.partitionSchema());
        UnsafeProjection toBytes = UnsafeProjection.create(scan.partitionSchema());
        this.slices = Stream.of(files)
                .map(file -> sliceOf(
                        file,
                        sinter.wrap(
                                schema,
                                ByteBuffer.wrap(toBytes.apply(file.partitionValues())
                                        .copy()
                                        .getBytes()))))
                .toList();
    }

    private static FileSlice sliceOf(PartitionedFile file, Row partitionValues) {
        List<@Nullable Object> constants = new ArrayList<>();
        while (constants.size() < partitionValues.size()) {
            constants.add(partitionValues.get(constants.size()));
        }
        Storage.Entry entry =
                new Storage.Entry(file.toPath().toString(), false, file.fileSize(), HadoopStorage.ANY_VERSION);
        return new FileSlice(entry, file.start(), file.length(), constants);
    }

    @Override
    public Storage storage() {
        return new HadoopStorage(scan.hadoop().value().value());
    }

    @Override
    public List<FileSlice> slices() {
        return slices;
    }

    /** Sinter hands over all the rows of a slice before it starts the next, so {@code input_file_name()} above is right. */
    @Override
    public void started(int slice) {
        InputFileBlockHolder.set(files[slice].urlEncodedPath(), files[slice].start(), files[slice].length());
    }

    @Override
    public void ended(long rows, long bytes) {
        InputFileBlockHolder.unset();
        scan.rows().add(rows);
        scan.bytes().add(bytes);
        task.taskMetrics().inputMetrics().incRecordsRead(rows);
        task.taskMetrics().inputMetrics().incBytesRead(bytes);
    }
}
