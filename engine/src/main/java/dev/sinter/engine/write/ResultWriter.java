package dev.sinter.engine.write;

import dev.sinter.Transform;
import dev.sinter.engine.execute.Page;
import dev.sinter.spi.format.TableWriter;
import java.io.Closeable;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One write of a result: any number of threads give it pages, and then one commits it. */
public final class ResultWriter implements Closeable {

    private final TableWriter table;
    private final Partitioning partitioning;
    private final Function<TableWriter, Optional<Transform>> projectionOf;
    private final Function<Page, List<@Nullable String>> valuesOfFirstRow;
    private final long bufferBytes;
    private final boolean isFolder;
    private final Queue<ShareWriter> writers = new ConcurrentLinkedQueue<>();

    /**
     * Starts a write.
     *
     * @param projectionOf compiles {@link TableWriter#project}, if that computes anything
     * @param valuesOfFirstRow gives the partition of a page's first row, as text
     */
    public ResultWriter(
            TableWriter table,
            boolean isFolder,
            Partitioning partitioning,
            Function<TableWriter, Optional<Transform>> projectionOf,
            Function<Page, List<@Nullable String>> valuesOfFirstRow,
            long bufferBytes) {
        this.table = table;
        this.isFolder = isFolder;
        this.partitioning = partitioning;
        this.projectionOf = projectionOf;
        this.valuesOfFirstRow = valuesOfFirstRow;
        this.bufferBytes = bufferBytes;
    }

    /** Returns a consumer for one thread's pages. One file takes one. */
    public Consumer<Page> newConsumer(Function<IOException, RuntimeException> failure) {
        try {
            ShareWriter writer = newWriter();
            return page -> {
                try {
                    writer.write(page);
                } catch (IOException e) {
                    throw failure.apply(e);
                }
            };
        } catch (IOException e) {
            throw failure.apply(e);
        }
    }

    private ShareWriter newWriter() throws IOException {
        Batcher batcher = new Batcher(partitioning, projectionOf.apply(table).orElse(null));
        if (!partitioning.keys().isEmpty()) {

            ShareWriter writer = new PartitionedWriter(table, partitioning, batcher, valuesOfFirstRow, bufferBytes);
            writers.add(writer);
            return writer;
        }
        PlainWriter writer = new PlainWriter(table, batcher);
        writers.add(writer);
        if (!isFolder) {
            writer.start();
        }
        return writer;
    }

    /** Finishes the parts and, unless {@code check} then throws, makes them the table. */
    public void commit(Runnable check) throws IOException {
        for (ShareWriter writer : writers) {
            check.run();
            writer.finish();
        }
        check.run();
        table.commit();
    }

    @Override
    public void close() throws IOException {
        try (table) {
            try {
                closeAll(writers);
            } finally {
                // Their buffers may have filled the heap, and cleaning up needs a little of it.
                writers.clear();
            }
        }
    }

    /** Closes each, and then throws the first failure. */
    static void closeAll(Collection<? extends Closeable> all) throws IOException {
        IOException first = null;
        for (Closeable each : all) {
            try {
                each.close();
            } catch (IOException e) {
                first = first == null ? e : first;
            }
        }
        if (first != null) {
            throw first;
        }
    }
}
