package dev.sinter.engine.execute.join;

import dev.sinter.engine.execute.Tasks;
import dev.sinter.engine.execute.memory.RecordPage;
import java.util.List;
import java.util.stream.Stream;

/**
 * A code and the address of each row of a table, divided by the codes' high bits. Each partition of an index can then be
 * filled by one thread, within its cache.
 */
final class IndexEntries {
    private static final int PAGES_FOR_A_TASK = 16;

    /** Gives the code of a row. */
    interface Coder {
        int codeOf(byte[] page, int row);
    }

    /** Takes some entries, each of which is a code in the high half and an address in the low. */
    interface Filler {
        void add(long[] entries, int from, int to);
    }

    private final JoinTable table;
    private final int shift;
    private final long[][] entries;
    private final int[][] starts;

    /** A code's partition is what is left of it, without a sign, after a shift. */
    IndexEntries(JoinTable table, Coder coder, int partitions, int shift, Tasks tasks) {
        int count = (table.pages().size() + PAGES_FOR_A_TASK - 1) / PAGES_FOR_A_TASK;
        this.table = table;
        this.shift = shift;
        this.entries = new long[count][];
        this.starts = new int[count][partitions + 1];
        tasks.forEach(count, task -> entries[task] = divide(list(task, coder), starts[task]));
    }

    private long[] list(int task, Coder coder) {
        int first = task * PAGES_FOR_A_TASK;
        List<RecordPage> pages =
                table.pages().subList(first, Math.min(table.pages().size(), first + PAGES_FOR_A_TASK));
        long[] listed = new long[(int) RecordPage.totalCount(pages)];
        int count = 0;
        for (int i = 0; i < pages.size(); i++) {
            count = list(first + i, coder, listed, count);
        }
        return listed;
    }

    private int list(int number, Coder coder, long[] listed, int count) {
        byte[] page = table.memory()[number];
        int end = table.pages().get(number).end();
        for (int at = RecordPage.HEADER; at <= end; at = RecordPage.after(page, at)) {
            listed[count++] = (long) coder.codeOf(page, at) << Integer.SIZE
                    | Integer.toUnsignedLong(JoinTable.address(number, at));
        }
        return count;
    }

    private long[] divide(long[] listed, int[] bounds) {
        if (bounds.length == 2) {
            bounds[1] = listed.length;
            return listed;
        }
        for (long entry : listed) {
            bounds[partitionOf(entry) + 1]++;
        }
        for (int i = 1; i < bounds.length; i++) {
            bounds[i] += bounds[i - 1];
        }
        int[] next = bounds.clone();
        long[] divided = new long[listed.length];
        for (long entry : listed) {
            divided[next[partitionOf(entry)]++] = entry;
        }
        return divided;
    }

    private int partitionOf(long entry) {
        return (int) (entry >>> Integer.SIZE >>> shift);
    }

    int count(int partition) {
        return Stream.of(starts)
                .mapToInt(bounds -> bounds[partition + 1] - bounds[partition])
                .sum();
    }

    /** Hands over a partition's entries, the last ones first, so that chains can be made in the order of the rows. */
    void fill(int partition, Filler filler) {
        for (int task = entries.length - 1; task >= 0; task--) {
            filler.add(entries[task], starts[task][partition], starts[task][partition + 1]);
        }
    }
}
