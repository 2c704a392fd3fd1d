package dev.sinter.engine.fragment;

import dev.sinter.spi.format.BatchReader;
import dev.sinter.spi.format.RowFilter;
import dev.sinter.spi.format.ScanRequest;
import dev.sinter.spi.format.Split;
import dev.sinter.spi.format.Table;
import dev.sinter.spi.fragment.FragmentTask;
import dev.sinter.spi.vector.Selection;
import dev.sinter.spi.vector.StructVector;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;

/** The slices of files that a task has for one input, as a table whose splits they are. */
public record SlicedTable(Table format, StructType schema, FragmentTask.FileInput files) implements Table {
    @Override
    public long estimatedRows() {
        throw new UnsupportedOperationException("a fragment is planned before it has files");
    }

    @Override
    public List<Split> splits(ScanRequest request, LongConsumer bytesRead) {
        return IntStream.range(0, files.slices().size())
                .<Split>mapToObj(index -> counter -> new Reading(request, index, counter))
                .toList();
    }

    /** Reads a slice, and tells the task so. */
    private final class Reading implements BatchReader {
        private final BatchReader reader;
        private long rows;
        private long bytes;

        Reading(ScanRequest request, int index, LongConsumer bytesRead) {
            files.started(index);
            this.reader =
                    format.slice(request, files.slices().get(index)).open(bytesRead.andThen(count -> bytes += count));
        }

        @Override
        public int next() {
            return count(reader.next());
        }

        @Override
        public int next(RowFilter filter, Selection selection) {
            return count(reader.next(filter, selection));
        }

        private int count(int batch) {
            rows += batch;
            return batch;
        }

        @Override
        public long retainedBytes() {
            return reader.retainedBytes();
        }

        @Override
        public StructVector columns() {
            return reader.columns();
        }

        @Override
        public void close() {
            files.ended(rows, bytes);
            reader.close();
        }
    }
}
