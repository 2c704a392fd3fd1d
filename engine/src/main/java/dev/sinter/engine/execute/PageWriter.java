package dev.sinter.engine.execute;

import dev.sinter.engine.runtime.Environment;
import dev.sinter.spi.memory.RowBuffer;
import java.util.function.Consumer;

/** Where generated code writes rows. It hands them on a page at a time, and then reuses the memory. */
public final class PageWriter {
    /** The key under which a pipeline finds its writer. */
    public static final Environment.Key<PageWriter> KEY = new Environment.Key<>(PageWriter.class);

    /** Small enough for a page to stay in the processor's cache until it is read. */
    static final int PAGE_BYTES = 32 * 1024;

    static final int PAGE_ROWS = 1024;

    private final RowBuffer buffer;
    private final Consumer<Page> consumer;
    private final int pageBytes;
    private final int[] bounds;
    private int rows;

    PageWriter(RowBuffer buffer, Consumer<Page> consumer, int pageBytes, int pageRows) {
        this.buffer = buffer;
        this.consumer = consumer;
        this.pageBytes = pageBytes;
        this.bounds = new int[pageRows + 1];
    }

    public RowBuffer buffer() {
        return buffer;
    }

    /** Ends the row that was just written, at {@code end} of the buffer. */
    public void endRow(int end) {
        bounds[++rows] = end;
        if (end >= pageBytes || rows == bounds.length - 1) {
            flush();
        }
    }

    /** Hands on the whole rows, and drops any that an error left unfinished. */
    public void flush() {
        int count = rows;
        rows = 0;
        if (count > 0) {
            consumer.accept(new Page(buffer.array(), bounds, 0, count));
        }
        buffer.truncate(0);
    }
}
