package dev.sinter.connector.spark.bridge;

import static dev.sinter.ErrorCondition.FAILED_READ_FILE;
import static dev.sinter.ErrorCondition.QUERY_CANCELLED;

import dev.sinter.SinterException;
import dev.sinter.spi.format.Storage;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Options.OpenFileOptions;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.util.functional.FutureIO;
import org.apache.spark.TaskContext;
import org.jspecify.annotations.Nullable;

/** The storage whose locations are the paths of Hadoop's file systems. One that a task makes fails once it is killed. */
public final class HadoopStorage implements Storage {
    /** The version of an entry whose file may have been touched since it was listed, as Spark's own readers allow. */
    public static final String ANY_VERSION = "";

    private final Configuration configuration;
    private final @Nullable TaskContext task = TaskContext.get();

    public HadoopStorage(Configuration configuration) {
        this.configuration = configuration;
    }

    /** Returns the location that a path has for every process, whatever its working folder and default file system. */
    public String qualify(String location) {
        try {
            Path path = new Path(location);
            return path.getFileSystem(configuration).makeQualified(path).toString();
        } catch (IOException | IllegalArgumentException e) {
            throw new SinterException(
                    FAILED_READ_FILE,
                    "Cannot reach " + location + ": " + e.getMessage() + ". Check the path and Hadoop's settings.",
                    e);
        }
    }

    /** The folder above a glob in a root, such as {@code s3a://bucket}, has lost the slash that Hadoop needs. */
    private static Path pathOf(String location) {
        return new Path(location.matches("[^/]+:(//[^/]*)?") ? location + "/" : location);
    }

    private static Entry entryOf(FileStatus status) {
        return new Entry(
                status.getPath().toString(),
                status.isDirectory(),
                status.getLen(),
                Long.toString(status.getModificationTime()));
    }

    @Override
    public Optional<Entry> find(String location) throws IOException {
        Path path = pathOf(location);
        try {
            return Optional.of(entryOf(path.getFileSystem(configuration).getFileStatus(path)));
        } catch (FileNotFoundException absent) {
            return Optional.empty();
        }
    }

    @Override
    public List<Entry> list(Entry folder) throws IOException {
        Path path = pathOf(folder.location());
        return Arrays.stream(path.getFileSystem(configuration).listStatus(path))
                .map(HadoopStorage::entryOf)
                .toList();
    }

    @Override
    public Input open(Entry file) throws IOException {
        Path path = pathOf(file.location());
        FileSystem fileSystem = path.getFileSystem(configuration);
        FileStatus status = fileSystem.getFileStatus(path);
        Entry now = entryOf(status);
        if (now.size() != file.size() || !List.of(ANY_VERSION, now.version()).contains(file.version())) {
            throw new IOException("it changed while the query ran");
        }
        FSDataInputStream stream = FutureIO.awaitFuture(fileSystem
                .openFile(path)
                .withFileStatus(status)
                .opt(
                        OpenFileOptions.FS_OPTION_OPENFILE_READ_POLICY,
                        OpenFileOptions.FS_OPTION_OPENFILE_READ_POLICY_RANDOM)
                .build());
        return new Input() {
            @Override
            public void read(long position, byte[] target, int offset, int length) throws IOException {
                // Spark looks for a kill only between rows, and a filter may pass none for a long time.
                if (task != null && task.isInterrupted()) {
                    throw new SinterException(QUERY_CANCELLED, "The task that read " + path + " was killed.");
                }
                stream.readFully(position, target, offset, length);
            }

            @Override
            public void close() throws IOException {
                stream.close();
            }
        };
    }
}
