package dev.sinter.engine.execute.window;

import dev.sinter.engine.execute.Batch;
import dev.sinter.engine.execute.sort.SortedInput;
import dev.sinter.engine.execute.sort.SortedRows;
import dev.sinter.engine.runtime.Slice;
import java.util.function.LongConsumer;

/**
 * Some whole partitions of sorted rows, and a place among them. Positions count from the first of all the rows, and an
 * end is the position after the last. Peers are the rows of a partition whose keys of order are equal.
 */
public final class WindowCursor implements Batch {

    private final SortedRows rows;
    private final int first;
    private final int end;
    private final LongConsumer reserve;
    private final Slice key = new Slice();
    private final Slice otherKey = new Slice();

    private int position;
    private int partitionStart;
    private int partitionEnd;
    private int peersStart;
    private int peersEnd;
    private int denseRank;

    WindowCursor(SortedRows rows, int first, int end, LongConsumer reserve) {

        this.rows = rows;
        this.first = first;
        this.end = end;
        this.reserve = reserve;
        this.position = first - 1;
        this.partitionEnd = first;
    }

    /** The loop over all these rows is one turn, as its state goes from row to row. */
    @Override
    public int size() {
        return 1;
    }

    public int rowCount() {
        return end - first;
    }

    public int first() {
        return first;
    }

    LongConsumer reserve() {
        return reserve;
    }

    /** Moves to the next row, if there is one. */
    public boolean next() {
        if (++position % SortedInput.PREFETCHED_ROWS == 0) {
            rows.prefetch(position + SortedInput.PREFETCHED_ROWS, position + 2 * SortedInput.PREFETCHED_ROWS);
        }
        if (position == partitionEnd && position < end) {
            partitionStart = position;
            partitionEnd = endOfPartition(position);
            peersEnd = position;
            denseRank = 0;
        }
        return position < end;
    }

    public Slice row(int at, Slice result) {
        return rows.row(at, result);
    }

    public int position() {
        return position;
    }

    public int partitionStart() {
        return partitionStart;
    }

    public int partitionEnd() {
        return partitionEnd;
    }

    /** Returns the position so many rows on, or the nearer end of the partition if that lies outside. */
    public int shifted(long count) {
        return (int) Math.max(partitionStart, Math.min(partitionEnd, position + count));
    }

    public int peersStart() {
        findPeers();
        return peersStart;
    }

    public int peersEnd() {
        findPeers();
        return peersEnd;
    }

    public int rowNumber() {
        return position - partitionStart + 1;
    }

    public int rank() {
        return peersStart() - partitionStart + 1;
    }

    public int denseRank() {
        findPeers();
        return denseRank;
    }

    public double percentRank() {
        return (rank() - 1.0) / Math.max(1, partitionEnd - partitionStart - 1);
    }

    public double cumeDist() {
        return (double) (peersEnd() - partitionStart) / (partitionEnd - partitionStart);
    }

    public int ntile(int buckets) {
        int index = position - partitionStart;
        int smallSize = (partitionEnd - partitionStart) / buckets;
        int largeBuckets = (partitionEnd - partitionStart) % buckets;
        return 1
                + (index < largeBuckets * (smallSize + 1)
                        ? index / (smallSize + 1)
                        : (index - largeBuckets) / smallSize);
    }

    private void findPeers() {
        while (peersEnd <= position) {
            peersStart = peersEnd;
            peersEnd = endOfEqual(peersStart, partitionEnd, true);
            denseRank++;
        }
    }

    int endOfPartition(int member) {
        return endOfEqual(member, end, false);
    }

    /** Doubles its stride and then halves it, so that both short and long runs of equal keys take few comparisons. */
    private int endOfEqual(int from, int limit, boolean wholeKey) {
        keyAt(from, wholeKey, key);
        int equal = from;
        int beyond = limit;
        for (long stride = 1; equal + 1 < beyond; stride = Math.min(2 * stride, limit)) {
            int probe = equal + (int) Math.min(stride, (beyond - equal) / 2);
            if (key.sameBytes(keyAt(probe, wholeKey, otherKey))) {
                equal = probe;
            } else {
                beyond = probe;
            }
        }
        return beyond;
    }

    private Slice keyAt(int at, boolean wholeKey, Slice result) {
        return wholeKey ? rows.key(at, result) : rows.partitionKey(at, result);
    }
}
