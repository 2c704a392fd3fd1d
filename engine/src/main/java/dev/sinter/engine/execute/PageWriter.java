package dev.sinter.engine.execute;

import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.runtime.Throwables;
import dev.sinter.spi.memory.RowBuffer;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.function.Consumer;

/** Where generated code writes rows. It hands them on a page at a time, and then reuses the memory. */
public final class PageWriter {
    /** The key under which a pipeline finds its writer. */
    public static final Environment.Key<PageWriter> KEY = new Environment.Key<>(PageWriter.class);

    /** Small enough for a page to stay in the processor's cache until it is read. */
    static final int PAGE_BYTES = 16 * 1024;

    static final int PAGE_ROWS = 1024;

    private static final MethodHandle FLUSH = findFlush();

    /** HotSpot cannot inline through this field. If it did, the consumer would take the registers of the row loop. */
    private final MethodHandle flushOutOfLine = FLUSH;

    private final RowBuffer buffer;
    private final Consumer<Page> consumer;
    private final int pageBytes;
    private final int[] bounds;
    private int rows;

    /** The size of every row, or 0 if they differ. A page of equal rows is reserved once, and keeps its bounds. */
    private int equalBytes;

    private int equalEnd;
    private int equalLimit;

    PageWriter(RowBuffer buffer, Consumer<Page> consumer, int pageBytes, int pageRows) {
        this.buffer = buffer;
        this.consumer = consumer;
        this.pageBytes = pageBytes;
        this.bounds = new int[pageRows + 1];
    }

    private static MethodHandle findFlush() {
        try {
            return MethodHandles.lookup().findVirtual(PageWriter.class, "flush", MethodType.methodType(void.class));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("PageWriter has no flush", e);
        }
    }

    public RowBuffer buffer() {
        return buffer;
    }

    /** Ends the row that was just written, at {@code end} of the buffer. */
    public void endRow(int end) {
        bounds[++rows] = end;
        if (end >= pageBytes || rows == bounds.length - 1) {
            flushFullPage();
        }
    }

    /** Says that every row will have this size. */
    public void expectEqualRows(int bytes) {
        if (equalBytes == 0) {
            int most = Math.min(bounds.length - 1, (pageBytes - 1) / bytes + 1);
            for (int row = 1; row <= most; row++) {
                bounds[row] = row * bytes;
            }
            equalLimit = bounds[most];
            equalBytes = bytes;
            buffer.reserve(equalLimit);
        }
    }

    /** Returns where there is room for the next of equal rows. */
    public int startEqualRow() {
        return equalEnd;
    }

    public void endEqualRow(int end) {
        equalEnd = end;
        if (end == equalLimit) {
            flushFullPage();
        }
    }

    private void flushFullPage() {
        try {
            flushOutOfLine.invokeExact(this);
        } catch (Throwable unchecked) {
            throw Throwables.rethrow(unchecked);
        }
    }

    /** Hands on the whole rows, and drops any that an error left unfinished. */
    public void flush() {
        int count = equalBytes > 0 ? equalEnd / equalBytes : rows;
        rows = 0;
        equalEnd = 0;
        if (count > 0) {
            consumer.accept(new Page(buffer.array(), bounds, 0, count));
        }
        buffer.truncate(equalLimit);
    }
}
