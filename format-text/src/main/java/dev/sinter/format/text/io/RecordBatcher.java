package dev.sinter.format.text.io;

import dev.sinter.files.format.RangeReader;
import java.io.IOException;

/** Reads records into batches that are bounded in rows and in bytes. */
public abstract class RecordBatcher implements RangeReader {
    private static final int MAX_ROWS = 1024;
    private static final int MAX_CELLS = 1 << 18;
    private static final int MAX_BYTES = 1 << 20;

    protected final Records records;
    protected final int capacity;

    protected RecordBatcher(Records records, int columns) {
        this.records = records;
        this.capacity = Math.max(1, Math.min(MAX_ROWS, MAX_CELLS / Math.max(1, columns)));
    }

    /** Starts a batch. */
    protected abstract void clear();

    /** Adds the current record to a batch of so many rows, and returns how many that has then. */
    protected abstract int add(int rows) throws IOException;

    @Override
    public final int next() throws IOException {
        clear();
        int rows = 0;
        long bytes = 0;
        while (rows < capacity && bytes < MAX_BYTES && records.next()) {
            rows = add(rows);
            bytes += records.length();
            if (rows == 0 && bytes >= MAX_BYTES) {
                clear();
                bytes = 0;
            }
        }
        return rows;
    }

    @Override
    public final void close() throws IOException {
        records.close();
    }
}
