package dev.sinter.spi.format;

import dev.sinter.spi.vector.Selection;
import dev.sinter.spi.vector.StructVector;

/** Reads the rows of one split in batches that are bounded in rows and in bytes. It serves one thread at a time. */
public interface BatchReader extends AutoCloseable {
    /** Reads the next batch, and returns how many rows it has: 0 at the end. */
    int next();

    /**
     * As {@link #next()}, and selects the rows that pass a filter, which may be none. Only their positions need be filled.
     * A reader is called in one of the two ways throughout, and always with the same filter.
     */
    default int next(RowFilter filter, Selection selection) {
        int rows = next();
        selection.selectAll(rows);
        if (rows > 0) {
            filter.apply(columns(), selection, column -> {});
        }
        return rows;
    }

    /** Returns about how many bytes of buffers the reader holds, for the memory pool to count. */
    default long retainedBytes() {
        return 0;
    }

    /**
     * Returns the columns of the batch that was read last. There is a vector for whatever the request needs. The next
     * batch may come in other vectors.
     */
    StructVector columns();

    @Override
    void close();
}
