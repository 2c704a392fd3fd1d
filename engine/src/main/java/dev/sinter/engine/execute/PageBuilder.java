package dev.sinter.engine.execute;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Gathers rows that lie apart into a page, whose memory then serves the next. */
public final class PageBuilder {
    private byte[] bytes = {};
    private final int[] bounds = new int[PageWriter.PAGE_ROWS + 1];
    private int rows;

    public boolean isFull() {
        return rows == PageWriter.PAGE_ROWS || bounds[rows] >= PageWriter.PAGE_BYTES;
    }

    public void add(byte[] source, int offset, int length) {
        int start = bounds[rows];
        if (length > bytes.length - start) {
            bytes = Arrays.copyOf(bytes, start + length + Math.min(start + length, PageWriter.PAGE_BYTES));
        }
        System.arraycopy(source, offset, bytes, start, length);
        bounds[++rows] = start + length;
    }

    /** Returns the rows, if there are any, and starts anew. */
    public @Nullable Page take() {
        Page page = rows == 0 ? null : new Page(bytes, bounds, 0, rows);
        rows = 0;
        return page;
    }
}
