package dev.sinter.engine.execute.join;

import dev.sinter.engine.execute.Tasks;
import dev.sinter.engine.execute.memory.MemoryPool;
import dev.sinter.engine.execute.memory.RecordPage;
import dev.sinter.spi.memory.RowLayout;
import java.util.List;

/**
 * Rows of a join's build side that are in memory. A row's address is its page's number and then its word. Its tag links
 * it to the next row with the same key.
 */
final class JoinTable {
    /** The address of no row, as a header comes first in a page. */
    static final int NONE = 0;

    /** What an index takes for a row at most, with the entries that it is built from. */
    private static final int INDEX_BYTES_FOR_A_ROW = 44;

    private static final int WORD_BITS = Integer.numberOfTrailingZeros(MemoryPool.LARGEST_PAGE / RowLayout.WORD);
    private static final int MAX_PAGES = 1 << (Integer.SIZE - WORD_BITS);
    private static final int MAX_ROWS = 1 << 28;

    /** A table of so many pages stays in the core's own cache. */
    private static final int CACHED_PAGES = 12;

    private static final int CACHE_LINE = 64;

    private final List<RecordPage> pages;
    private final byte[][] memory;
    private final KeyField key;
    private final int rows;

    /** How far from its start a row is fetched, as it may go on in the next cache line. */
    private final int reach;

    /** The pages must be in memory. */
    JoinTable(List<RecordPage> pages, KeyField key) {
        this.pages = pages;
        this.memory = pages.stream().map(RecordPage::bytes).toArray(byte[][]::new);
        this.key = key;
        this.rows = (int) RecordPage.totalCount(pages);
        this.reach = (int) Math.max(
                0, Math.min(CACHE_LINE - 1, RecordPage.totalBytes(pages) / Math.max(1, rows) - RecordPage.HEADER - 1));
    }

    /** Returns what a table of some pages would take with its index, or a great number if there can be none. */
    static long bytesFor(List<RecordPage> pages) {
        long count = RecordPage.totalCount(pages);
        return pages.size() > MAX_PAGES || count > MAX_ROWS
                ? Long.MAX_VALUE / 2
                : RecordPage.totalBytes(pages) + count * INDEX_BYTES_FOR_A_ROW;
    }

    long indexBytes() {
        return (long) rows * INDEX_BYTES_FOR_A_ROW;
    }

    static int address(int page, int at) {
        return page << WORD_BITS | at / RowLayout.WORD;
    }

    static int pageOf(int address) {
        return address >>> WORD_BITS;
    }

    static int placeOf(int address) {
        return (address & ((1 << WORD_BITS) - 1)) * RowLayout.WORD;
    }

    List<RecordPage> pages() {
        return pages;
    }

    byte[][] memory() {
        return memory;
    }

    KeyField key() {
        return key;
    }

    int rows() {
        return rows;
    }

    /** Puts a row before the chain that starts at another address. */
    void link(int address, int next) {
        RecordPage.setTag(memory[pageOf(address)], placeOf(address), next);
    }

    /** Loads the rows at some addresses into the cache, many at once, and returns a sum that must be kept. */
    int prefetch(int[] addresses, int count) {
        int sum = 0;
        for (int i = 0; memory.length > CACHED_PAGES && i < count; i++) {
            byte[] page = memory[pageOf(addresses[i])];
            int at = placeOf(addresses[i]);
            sum += page[Math.max(0, at - 1)] + page[Math.min(page.length - 1, at + reach)];
        }
        return sum;
    }

    boolean matches(int address, KeyField other, byte[] page, int row) {
        return key.matches(memory[pageOf(address)], placeOf(address), other, page, row);
    }

    JoinIndex newIndex(DenseIndex.Bounds bounds, Tasks tasks) {
        if (key.kind() == KeyField.Kind.INTERVAL) {
            return new IntervalIndex(this, tasks);
        }
        return key.kind() == KeyField.Kind.NUMBER && bounds.areDenseFor(rows)
                ? new DenseIndex(this, bounds, tasks)
                : new HashIndex(this, tasks);
    }
}
