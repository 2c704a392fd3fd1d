package dev.sinter.files.table;

import dev.sinter.files.format.DataFile;
import dev.sinter.files.format.FileRange;
import dev.sinter.files.format.FileScan;
import dev.sinter.files.format.RangeReader;
import dev.sinter.files.io.InputFile;
import dev.sinter.files.io.ReadErrors;
import dev.sinter.files.schema.ConstantVector;
import dev.sinter.spi.format.BatchReader;
import dev.sinter.spi.format.RowFilter;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.vector.Selection;
import dev.sinter.spi.vector.StructVector;
import dev.sinter.spi.vector.Vector;
import java.io.IOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Reads a split, range after range, adds the constant columns, and names the file in whatever goes wrong. */
final class SplitReader implements BatchReader {
    /** Some ranges of one file, and what is wanted of them. */
    interface Source {
        FileOpener opener();

        Storage.Entry entry();

        /** Returns how many columns a batch has, with the constant ones. */
        int width();

        FileScan fileScan();

        /** Returns new vectors for the columns that are the same in all rows, by their indexes. */
        Map<Integer, ConstantVector> constants();

        DataFile footer(InputFile input) throws IOException;

        List<FileRange> ranges(DataFile footer, InputFile input, FileScan wanted) throws IOException;
    }

    private final Source split;
    private final FileScan scan;
    private final Map<Integer, ConstantVector> constants;
    private final InputFile input;
    private @Nullable DataFile data;
    private Iterator<FileRange> ranges = Collections.emptyIterator();
    private @Nullable RangeReader current;
    private @Nullable StructVector stored;
    private StructVector columns = new StructVector(new Vector[0]);
    private int maxRows;
    private @Nullable StoredFilter storedFilter;

    SplitReader(Source split, LongConsumer bytesRead) {
        this.split = split;
        this.scan = split.fileScan();
        this.constants = split.constants();
        try {
            this.input = new InputFile(split.opener().storage(), split.entry(), bytesRead);
        } catch (IOException e) {
            throw ReadErrors.failed(split.entry().location(), e);
        }
    }

    @Override
    public int next() {
        return read(RangeReader::next);
    }

    @Override
    public int next(RowFilter filter, Selection selection) {
        if (storedFilter == null) {
            storedFilter = new StoredFilter(filter);
        }
        RowFilter ofFile = storedFilter;
        return read(range -> range.next(ofFile, selection));
    }

    private interface Reading {
        int next(RangeReader range) throws IOException;
    }

    private int read(Reading reading) {
        try {
            if (data == null) {
                data = split.footer(input);
                ranges = split.ranges(data, input, scan).iterator();
            }
            while (current != null || ranges.hasNext()) {
                if (current == null) {
                    current = data.read(input, scan, ranges.next());
                }
                int rows = reading.next(current);
                if (rows > 0) {
                    publish(current.columns(), rows);
                    return rows;
                }
                closeRange();
            }
            return 0;
        } catch (IOException | RuntimeException e) {
            throw ReadErrors.failed(input.location(), e);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void publish(StructVector batch, int rows) {
        if (rows > maxRows) {
            maxRows = rows;
            constants.values().forEach(constant -> constant.fill(rows));
        }
        if (batch != stored) {
            @Nullable Vector[] vectors = new Vector[split.width()];
            scan.need().parts().keySet().forEach(column -> vectors[column] = batch.child(column));
            constants.forEach((column, constant) -> vectors[column] = constant.vector());
            stored = batch;
            columns = new StructVector(vectors);
        }
    }

    @Override
    public StructVector columns() {
        return columns;
    }

    @Override
    public long retainedBytes() {
        return input.retainedBytes();
    }

    private void closeRange() throws IOException {
        RangeReader finished = current;
        current = null;
        input.retain(-input.retainedBytes());
        if (finished != null) {
            finished.close();
        }
    }

    @Override
    public void close() {
        try (input) {
            closeRange();
        } catch (IOException e) {
            throw ReadErrors.failed(input.location(), e);
        }
    }

    /** A filter as the file sees it, which has none of the constant columns. */
    private final class StoredFilter implements RowFilter {
        private final RowFilter filter;

        StoredFilter(RowFilter filter) {
            this.filter = filter;
        }

        @Override
        public Set<Integer> columns() {
            Set<Integer> tested = new TreeSet<>(filter.columns());
            tested.removeAll(constants.keySet());
            return tested;
        }

        @Override
        public void apply(StructVector batch, Selection rows, IntConsumer load) {
            publish(batch, rows.size());
            filter.apply(columns, rows, column -> {
                if (!constants.containsKey(column)) {
                    load.accept(column);
                }
            });
        }
    }
}
