package dev.sinter.engine.execute.sort;

import dev.sinter.engine.execute.Feed;
import dev.sinter.engine.execute.Page;
import dev.sinter.engine.execute.PageStream;
import dev.sinter.engine.runtime.Slice;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Rows in the order of their keys, which any number of threads may read by position. */
public final class SortedRows {
    private static final int PAGE_BYTES = 32 * 1024;
    private static final int MORSEL_ROWS = 8192;

    private final Records records;
    private final long[] addresses;
    private final int size;

    SortedRows(Records records, long[] addresses, int size) {
        this.records = records;
        this.addresses = addresses;
        this.size = size;
    }

    public int size() {
        return size;
    }

    public Slice row(int position, Slice result) {
        return records.row(addresses[position], result);
    }

    public Slice key(int position, Slice result) {
        return records.key(addresses[position], result);
    }

    /** Returns the start of a row's key, up to where {@link OrderKey#endPartitionKeys} was called. */
    public Slice partitionKey(int position, Slice result) {
        return records.partitionKey(addresses[position], result);
    }

    /** Returns a feed of morsels of these rows. Closing it gives their memory back to the budget. */
    public Feed feed(int count, LongFunction<Feed.Morsel> morsels) {
        Feed feed = Feed.of(count, morsels);
        return new Feed() {
            @Override
            public @Nullable Morsel next() {
                return feed.next();
            }

            @Override
            public long parallelism() {
                return count;
            }

            @Override
            public void close() {
                records.release();
            }
        };
    }

    /** Returns the rows as pages, which the threads that read them gather. */
    Feed feed() {
        return feed((size + MORSEL_ROWS - 1) / MORSEL_ROWS, morsel -> action -> {
            int from = (int) morsel * MORSEL_ROWS;
            PageStream pages = pages(from, Math.min(size, from + MORSEL_ROWS));
            for (Page page = pages.next(); page != null; page = pages.next()) {
                action.accept(page);
            }
        });
    }

    PageStream pages(int from, int to) {
        return new PageStream() {
            private int position = from;

            @Override
            public @Nullable Page next() {
                if (position == to) {
                    return null;
                }
                Page page = gather(position, to);
                position += page.size();
                return page;
            }
        };
    }

    /** Measuring first also has the processor fetch many scattered rows at once. */
    private Page gather(int from, int to) {
        Slice row = new Slice();
        int[] bounds = new int[Math.min(to - from, PAGE_BYTES / 32) + 1];
        int count = 0;
        for (; count + 1 < bounds.length && bounds[count] < PAGE_BYTES; count++) {
            bounds[count + 1] = bounds[count] + row(from + count, row).length();
        }
        byte[] bytes = new byte[bounds[count]];
        for (int i = 0; i < count; i++) {
            row(from + i, row);
            System.arraycopy(row.bytes(), row.offset(), bytes, bounds[i], row.length());
        }
        return new Page(bytes, bounds, 0, count);
    }
}
