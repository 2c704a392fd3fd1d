package dev.sinter.engine.execute.join;

import dev.sinter.engine.execute.Tasks;
import dev.sinter.engine.execute.memory.RecordCursor;
import java.util.Arrays;

/**
 * The index of a range join. The intervals are in the order of their starts, so those that start in time are the first
 * so many. A tree of their greatest ends then passes over all that end too soon.
 */
final class IntervalIndex implements JoinIndex {
    private final JoinTable table;
    private final long[] starts;
    private final int[] addresses;

    /** A binary heap in which each node has the greatest end beneath it. The leaves are its second half. */
    private final long[] ends;

    IntervalIndex(JoinTable table, Tasks tasks) {
        KeyField key = table.key();
        int leaves = 2 * Integer.highestOneBit(table.rows() | 1);
        this.table = table;
        this.starts = new long[table.rows()];
        this.addresses = new int[table.rows()];
        this.ends = new long[2 * leaves];
        RecordCursor rows = new RecordCursor(table.pages());
        for (int i = 0; rows.next(); i++) {
            starts[i] = key.least(rows.page(), rows.at());
        }
        Arrays.sort(starts);
        tasks.check();
        int[] placed = new int[starts.length + 1];
        for (rows.rewind(); rows.next(); ) {
            int after = countUpTo(key.least(rows.page(), rows.at()));
            int index = after - ++placed[after];
            addresses[index] = JoinTable.address(rows.pageNumber(), rows.at());
            ends[leaves + index] = key.greatest(rows.page(), rows.at());
        }
        Arrays.fill(ends, leaves + starts.length, ends.length, Long.MIN_VALUE);
        for (int node = leaves - 1; node > 0; node--) {
            ends[node] = Math.max(ends[2 * node], ends[2 * node + 1]);
        }
    }

    /** Returns how many intervals start at a number or before it. */
    private int countUpTo(long number) {
        int low = 0;
        for (int high = starts.length; low < high; ) {
            int middle = (low + high) >>> 1;
            if (starts[middle] <= number) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Returns the first index from one on whose interval reaches a number, or a greater one than any if none does. */
    private int firstReaching(int from, long number) {
        int leaves = ends.length / 2;
        int node = from == 0 ? 1 : leaves + from;
        while (ends[node] < number) {
            // On to the widest subtree that starts where this one ends.
            node = (node + 1) >>> Integer.numberOfTrailingZeros(node + 1);
            if (node == 1) {
                return leaves;
            }
        }
        while (node < leaves) {
            node = ends[2 * node] >= number ? 2 * node : 2 * node + 1;
        }
        return node - leaves;
    }

    @Override
    public Search newSearch(KeyField key) {
        return new Partners() {
            private long least;
            private int next;
            private int end;

            @Override
            public void seek(byte[] page, int row) {
                next = 0;
                end = 0;
                if (!key.isNull(page, row)) {
                    least = key.least(page, row);
                    end = countUpTo(key.greatest(page, row));
                }
            }

            @Override
            public boolean advance(JoinCursor cursor) {
                next = next < end ? firstReaching(next, least) : end;
                if (next >= end) {
                    return false;
                }
                int page = JoinTable.pageOf(addresses[next]);
                cursor.moveTo(page, table.memory()[page], JoinTable.placeOf(addresses[next++]));
                return true;
            }
        };
    }
}
