package dev.sinter.files.columnar;

import dev.sinter.files.format.FileScan;
import dev.sinter.files.format.RangeReader;
import dev.sinter.files.schema.NestedTypes;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.format.RowFilter;
import dev.sinter.spi.vector.Selection;
import dev.sinter.spi.vector.StructVector;
import dev.sinter.spi.vector.Vector;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads some runs of rows from a format that stores each column apart. With a filter, each column that it tests is
 * decoded only when it asks, and the others only for the rows that are left.
 */
public final class ColumnarReader implements RangeReader {
    private final FileScan scan;
    private final ColumnCursor.Opener opener;
    private final Iterator<RowRange> runs;
    private final int batchRows;
    private final Closeable file;
    private final Map<Integer, FilterColumn> tested = new LinkedHashMap<>();
    private final @Nullable Vector[] vectors;
    private @Nullable ColumnCursor others;
    private @Nullable StructVector columns;

    /** The first row of the batch, its number of rows, and the end of its run. */
    private long row;

    private int size;
    private long end;

    /** The runs are in order. Closing this closes the file. */
    public ColumnarReader(
            FileScan scan, ColumnCursor.Opener opener, List<RowRange> runs, int batchRows, Closeable file) {
        this.scan = scan;
        this.opener = opener;
        this.runs = runs.iterator();
        this.batchRows = batchRows;
        this.file = file;
        this.vectors = new Vector[scan.schema().size()];
    }

    @Override
    public int next() throws IOException {
        if (columns == null) {
            open(Set.of());
        }
        if (startBatch() && others != null) {
            size = others.read(row, size, null);
        }
        return size;
    }

    @Override
    public int next(RowFilter filter, Selection selection) throws IOException {
        if (columns == null) {
            open(filter.columns());
        }
        if (startBatch()) {
            for (FilterColumn column : tested.values()) {
                column.catchUp();
            }
            selection.selectAll(size);
            try {
                select(filter, selection);
            } catch (UncheckedIOException e) {
                throw e.getCause();
            }
        }
        return size;
    }

    private void select(RowFilter filter, Selection selection) throws IOException {
        filter.apply(
                columns(),
                selection,
                column -> Objects.requireNonNull(tested.get(column)).load(selection));
        if (selection.size() > 0) {
            tested.values().forEach(column -> column.load(selection));
            if (others != null) {
                size = others.read(row, size, selection.size() == size ? null : selection);
                selection.cutTo(size);
            }
        }
    }

    private void open(Set<Integer> filtered) throws IOException {
        Map<Integer, Need> rest = new HashMap<>(scan.need().parts());
        for (int column : filtered) {
            tested.put(column, new FilterColumn(column, Objects.requireNonNull(rest.remove(column))));
        }
        if (!rest.isEmpty()) {
            others = opener.open(Need.of(rest));
            for (int column : rest.keySet()) {
                vectors[column] = others.columns().child(column);
            }
        }
        columns = new StructVector(vectors);
    }

    private boolean startBatch() {
        row += size;
        while (row >= end && runs.hasNext()) {
            RowRange run = runs.next();
            row = run.start();
            end = run.end();
        }
        // After a batch was cut short, a long one would likely be filtered in vain.
        size = (int) Math.min(Math.min(batchRows, size == 0 ? batchRows : 4L * size), end - row);
        return size > 0;
    }

    @Override
    public StructVector columns() {
        return Objects.requireNonNull(columns);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    /** A column of the filter. It may hold more rows than a later column had room for, which then serve the next batch. */
    private final class FilterColumn {
        private final int column;
        private final Need need;
        private final ColumnCursor cursor;
        private long heldFrom;
        private long heldTo;

        /** The positions from {@link #heldFrom} on that were filled, or null for all. The others had failed the filter. */
        private int @Nullable [] filled;

        FilterColumn(int column, Need need) throws IOException {
            this.column = column;
            this.need = need;
            this.cursor = opener.open(Need.of(column, need));
            vectors[column] = cursor.columns().child(column);
        }

        /** Has the batch start with the rows that are held, if there are any. */
        @SuppressWarnings("ReferenceEquality")
        void catchUp() {
            Vector vector = cursor.columns().child(column);
            if (row < heldTo) {
                size = (int) Math.min(size, heldTo - row);
                int from = (int) (row - heldFrom);
                vector = VectorCopy.of(vector, scan.schema().field(column).type(), need, from, from + size);
            }
            if (vectors[column] != vector) {
                vectors[column] = vector;
                columns = new StructVector(vectors);
            }
        }

        void load(Selection selection) {
            if (row >= heldTo) {
                read(selection);
            } else if (row > heldFrom && filled != null) {
                keepFilled(selection, filled);
            }
        }

        private void read(Selection selection) {
            // The children of a nested vector are shared with its copies, and so must be whole.
            boolean sparse = selection.size() <= size / 2
                    && NestedTypes.partTypes(scan.schema().field(column).type()).isEmpty();
            try {
                size = cursor.read(row, size, sparse ? selection : null);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            heldFrom = row;
            heldTo = row + size;
            selection.cutTo(size);
            filled = sparse ? Arrays.copyOf(selection.positions(), selection.size()) : null;
        }

        private void keepFilled(Selection selection, int[] held) {
            int[] positions = selection.positions();
            int kept = 0;
            for (int i = 0; i < selection.size(); i++) {
                if (Arrays.binarySearch(held, positions[i] + (int) (row - heldFrom)) >= 0) {
                    positions[kept++] = positions[i];
                }
            }
            selection.truncate(kept);
        }
    }
}
