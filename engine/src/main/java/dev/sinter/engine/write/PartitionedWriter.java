package dev.sinter.engine.write;

import dev.sinter.engine.execute.Page;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.spi.format.BatchWriter;
import dev.sinter.spi.format.TableWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Sorts rows into their partitions, in bounded memory and keeping their order within each. Rows wait in buffers, and the
 * largest are written when all together pass a limit. A few parts stay open; a partition that loses its part starts
 * another.
 */
final class PartitionedWriter implements ShareWriter {
    static final int OPEN_PARTS = 16;

    /** What a partition's entry takes beside its rows. */
    private static final int BUFFER_OVERHEAD = 256;

    /** The rows of one partition that are yet to be written. */
    private static final class Buffer {
        final Slice bytes = new Slice().clear();
        int[] bounds = new int[2];
        int rows;

        void add(Page page, int row) {
            bytes.append(page.bytes(), page.start(row), page.length(row));
            if (++rows == bounds.length) {
                bounds = Arrays.copyOf(bounds, 2 * rows);
            }
            bounds[rows] = bytes.length();
        }

        Page page() {
            return new Page(bytes.bytes(), bounds, 0, rows);
        }
    }

    private final TableWriter table;
    private final Partitioning partitioning;
    private final Function<Page, List<@Nullable String>> valuesOfFirstRow;
    private final long mostBufferedBytes;
    private final Batcher batcher;
    private final Slice key = new Slice();
    private final Map<Slice, Buffer> buffers = new HashMap<>();
    /** From the least recently used. */
    private final Map<Slice, BatchWriter> open = new LinkedHashMap<>(OPEN_PARTS, 0.75f, true);

    private long bufferedBytes;

    PartitionedWriter(
            TableWriter table,
            Partitioning partitioning,
            Batcher batcher,
            Function<Page, List<@Nullable String>> valuesOfFirstRow,
            long mostBufferedBytes) {
        this.table = table;
        this.partitioning = partitioning;
        this.valuesOfFirstRow = valuesOfFirstRow;
        this.mostBufferedBytes = mostBufferedBytes;
        this.batcher = batcher;
    }

    @Override
    public void write(Page page) throws IOException {
        for (int row = 0; row < page.size(); row++) {
            Buffer buffer = buffers.get(partitioning.keyOf(page.bytes(), page.start(row), key));
            if (buffer == null) {
                buffer = new Buffer();
                buffers.put(Slice.copyOf(key), buffer);
                bufferedBytes += BUFFER_OVERHEAD;
            }
            buffer.add(page, row);
            bufferedBytes += page.length(row);
            if (bufferedBytes > mostBufferedBytes) {
                flushDownTo(mostBufferedBytes / 2);
            }
        }
    }

    /** Partitions that have a part open go first, before others can take it from them. */
    private void flushDownTo(long bytes) throws IOException {
        List<Map.Entry<Slice, Buffer>> waiting =
                new ArrayList<>(Map.copyOf(buffers).entrySet());
        waiting.sort(Comparator.comparing((Map.Entry<Slice, Buffer> entry) -> !open.containsKey(entry.getKey()))
                .thenComparingInt(entry -> -entry.getValue().bytes.length()));
        for (int i = 0; i < waiting.size() && bufferedBytes > bytes; i++) {
            Page page = waiting.get(i).getValue().page();
            batcher.write(page, partFor(waiting.get(i).getKey(), page));
            buffers.remove(waiting.get(i).getKey());
            bufferedBytes -= BUFFER_OVERHEAD + page.sizeInBytes();
        }
    }

    private BatchWriter partFor(Slice partition, Page rows) throws IOException {
        BatchWriter part = open.get(partition);
        if (part == null) {
            if (open.size() == OPEN_PARTS) {
                finishOldest();
            }
            part = table.newPart(valuesOfFirstRow.apply(rows));
            open.put(partition, part);
        }
        return part;
    }

    private void finishOldest() throws IOException {
        Iterator<BatchWriter> oldest = open.values().iterator();
        try (BatchWriter part = oldest.next()) {
            oldest.remove();
            part.finish();
        }
    }

    @Override
    public void finish() throws IOException {
        flushDownTo(0);
        while (!open.isEmpty()) {
            finishOldest();
        }
    }

    @Override
    public void close() throws IOException {
        ResultWriter.closeAll(open.values());
    }
}
