package dev.sinter.connector.spark;

import java.io.IOException;
import java.net.URI;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.spark.TaskContext;

/** The local files under the scheme {@code watched}, which only Hadoop can reach. */
public final class WatchedFileSystem extends RawLocalFileSystem {
    static final AtomicInteger OPEN_FILES = new AtomicInteger();
    static final AtomicInteger LISTINGS_IN_TASKS = new AtomicInteger();

    @Override
    public URI getUri() {
        return URI.create("watched:///");
    }

    @Override
    public FileStatus[] listStatus(Path folder) throws IOException {
        if (TaskContext.get() != null) {
            LISTINGS_IN_TASKS.incrementAndGet();
        }
        return super.listStatus(folder);
    }

    @Override
    public FSDataInputStream open(Path file, int bufferSize) throws IOException {
        FSDataInputStream stream = super.open(file, bufferSize);
        OPEN_FILES.incrementAndGet();
        return new FSDataInputStream(stream.getWrappedStream()) {
            @Override
            public void close() throws IOException {
                super.close();
                OPEN_FILES.decrementAndGet();
            }
        };
    }
}
