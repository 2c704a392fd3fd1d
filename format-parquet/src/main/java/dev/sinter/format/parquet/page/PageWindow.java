package dev.sinter.format.parquet.page;

import dev.sinter.format.parquet.decode.PrefixedBytes;
import dev.sinter.format.parquet.file.BufferPool;
import dev.sinter.format.parquet.shaded.parquet.format.Encoding;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * The pages of a chunk that are in memory: the one being read, those loaded ahead to size a batch, and those that the
 * current batch's strings still lie in.
 */
public final class PageWindow {
    /** A batch ends with a page this large, so that two are not held at once. */
    private static final int LARGE_PAGE = 4 << 20;

    private final PageReader reader;
    private final BufferPool buffers;
    private final boolean valuesStayInPages;
    private final long budget;
    private final Deque<Page> pages = new ArrayDeque<>(2);
    private final List<byte[]> retired = new ArrayList<>();

    /** The bytes of all the pages but the first. */
    private long bytesAhead;

    /** How many entries of the first page have been consumed. */
    private int consumed;

    /** The longest prefix in any page so far, which bounds how much a value can exceed the bytes that it is stored in. */
    private long growth;

    /** {@code budget} is how many bytes a batch may take beyond its first page. */
    public PageWindow(PageReader reader, BufferPool buffers, boolean valuesStayInPages, long budget) {
        this.reader = reader;
        this.buffers = buffers;
        this.valuesStayInPages = valuesStayInPages;
        this.budget = budget;
    }

    /** Returns the page of the next entry. */
    public Page current() throws IOException {
        return pages.isEmpty() ? loadNext() : pages.getFirst();
    }

    /** Returns how many entries of the current page are behind. */
    public int consumed() {
        return consumed;
    }

    /** Moves past entries of the current page. */
    public void consume(int entries) {
        consumed += entries;
        if (consumed == pages.getFirst().entries()) {
            retireFirst();
        }
    }

    /** Returns whether the chunk has a page after those in the window. */
    public boolean hasNext() throws IOException {
        return reader.peekEntries() > 0;
    }

    /** Returns whether a batch should end with the pages that are in the window. */
    public boolean isFull() {
        return !pages.isEmpty() && (bytesAhead >= budget || pages.getFirst().buffer().length > LARGE_PAGE);
    }

    /** Adds the next page of the chunk to the window. */
    public Page loadNext() throws IOException {
        Page page = reader.read();
        if (valuesStayInPages && page.encoding() == Encoding.DELTA_BYTE_ARRAY) {
            growth = Math.max(growth, PrefixedBytes.longestPrefix(page.values(), page.entries()));
        }
        bytesAhead += pages.isEmpty() ? 0 : page.buffer().length;
        pages.addLast(page);
        return page;
    }

    /** Returns how many of the next entries a batch has the memory for: from 1 to {@code entries}. */
    public int fit(int entries) throws IOException {
        if (!valuesStayInPages) {
            return entries;
        }
        long covered = -consumed;
        for (Page page : pages) {
            covered += page.entries();
        }
        while (covered < entries && !isFull()) {
            covered += loadNext().entries();
        }
        return (int) Math.min(Math.min(entries, covered), growth == 0 ? entries : Math.max(1, budget / growth));
    }

    /** Passes over the pages that end within the next entries, and returns how many of those entries remain. */
    public long skipPages(long entries) throws IOException {
        long rest = entries;
        while (!pages.isEmpty() && pages.getFirst().entries() - consumed <= rest) {
            rest -= pages.getFirst().entries() - consumed;
            retireFirst();
        }
        while (pages.isEmpty() && rest > 0 && reader.peekEntries() <= rest) {
            rest -= reader.peekEntries();
            reader.skip();
        }
        return rest;
    }

    /** Returns whether the page at a position of the file is in the window. */
    public boolean holds(long position) {
        return !pages.isEmpty()
                && pages.getFirst().position() <= position
                && position <= pages.getLast().position();
    }

    /** Makes the page at a position of the file the current one, unless it is that already. */
    public void seek(long position) throws IOException {
        if (!pages.isEmpty() && pages.getFirst().position() == position) {
            return;
        }
        while (!pages.isEmpty()) {
            retireFirst();
        }
        reader.seek(position);
    }

    /** Frees the pages that only the last batch needed. */
    public void endBatch() {
        for (int i = 0; i < retired.size(); i++) {
            buffers.give(retired.get(i));
        }
        retired.clear();
    }

    private void retireFirst() {
        byte[] buffer = pages.removeFirst().buffer();
        if (valuesStayInPages) {
            retired.add(buffer);
        } else {
            buffers.give(buffer);
        }
        bytesAhead -= pages.isEmpty() ? 0 : pages.getFirst().buffer().length;
        consumed = 0;
    }
}
