package dev.sinter.files.format;

import dev.sinter.spi.format.BatchReader;
import dev.sinter.spi.format.RowFilter;
import dev.sinter.spi.vector.Selection;
import dev.sinter.spi.vector.StructVector;
import java.io.Closeable;
import java.io.IOException;

/** Reads the rows of a {@link FileRange} in batches that are bounded in rows and in bytes. It serves one thread. */
public interface RangeReader extends Closeable {
    /** Reads the next batch, and returns how many rows it has: 0 at the end. */
    int next() throws IOException;

    /** As {@link BatchReader#next(RowFilter, Selection)}. The filter tests only columns that the file may have. */
    default int next(RowFilter filter, Selection selection) throws IOException {
        int rows = next();
        selection.selectAll(rows);
        if (rows > 0) {
            filter.apply(columns(), selection, column -> {});
        }
        return rows;
    }

    /** Returns the needed columns of the batch that was read last. The next batch may come in other vectors. */
    StructVector columns();

    /** Lets go of what the reader holds. The file itself is closed by the caller. */
    @Override
    default void close() throws IOException {}
}
