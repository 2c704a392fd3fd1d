package dev.sinter.engine.execute;

import dev.sinter.engine.runtime.Environment;
import dev.sinter.spi.memory.RowBuffer;
import org.jspecify.annotations.Nullable;

/** Where generated code writes rows. Its loop pauses when the page is full, and the memory then serves the next. */
public final class PageWriter {
    /** The key under which a loop finds its writer. */
    public static final Environment.Key<PageWriter> KEY = new Environment.Key<>(PageWriter.class);

    /** Small enough for a page to stay in the processor's cache until it is read. */
    static final int PAGE_BYTES = 16 * 1024;

    static final int PAGE_ROWS = 1024;

    private final RowBuffer buffer;
    private final int maxRows;
    private final int[] bounds;
    private int rows;
    private int end;
    private int limit;

    /** The size of every row, or 0 if they differ. A page of equal rows is reserved once, and keeps its bounds. */
    private int equalBytes;

    /** A page is full once it has either so many rows or so many bytes. */
    PageWriter(RowBuffer buffer, int maxRows, int bytes) {
        this.buffer = buffer;
        this.maxRows = maxRows;
        this.bounds = new int[maxRows + 1];
        this.limit = bytes;
    }

    public RowBuffer buffer() {
        return buffer;
    }

    /** Ends the row that was just written, at this place of the buffer. */
    public void endRow(int at) {
        bounds[++rows] = at;
        end = rows == maxRows ? limit : at;
    }

    /** Says that every row will have this size. */
    public void expectEqualRows(int bytes) {
        if (equalBytes == 0) {
            int most = Math.min(maxRows, (limit - 1) / bytes + 1);
            for (int row = 1; row <= most; row++) {
                bounds[row] = row * bytes;
            }
            limit = bounds[most];
            equalBytes = bytes;
            buffer.reserve(limit);
        }
    }

    /** Makes room for a large page at once, which costs a third of growing by steps. */
    void expectBytes(int bytes) {
        int size = buffer.size();
        buffer.reserve(Math.max(0, bytes - size));
        buffer.truncate(size);
    }

    /** Returns where there is room for the next of equal rows. */
    public int startEqualRow() {
        return end;
    }

    public void endEqualRow(int at) {
        end = at;
    }

    public boolean isFull() {
        return end >= limit;
    }

    /** Returns the whole rows, if there are any, and leaves out one that an error left unfinished. */
    @Nullable
    Page page() {
        int count = equalBytes > 0 ? end / equalBytes : rows;
        return count == 0 ? null : new Page(buffer.array(), bounds, 0, count);
    }

    void clear() {
        rows = 0;
        end = 0;
        buffer.truncate(equalBytes > 0 ? limit : 0);
    }
}
