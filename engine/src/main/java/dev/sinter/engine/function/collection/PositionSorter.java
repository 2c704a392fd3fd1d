package dev.sinter.engine.function.collection;

import dev.sinter.engine.runtime.Heartbeat;
import dev.sinter.engine.runtime.IntList;
import java.util.Arrays;

/**
 * A stable merge sort of positions, turned inside out: it asks its caller for each comparison. Generated code can so
 * compare inline, with all its variables at hand, and needs no callback. If each element is given a prefix, only those
 * with equal prefixes are asked about.
 */
public final class PositionSorter {
    /** Up to here, comparing every pair without a branch is faster than a merge, whose branches cannot be predicted. */
    private static final int MAX_RANKED = 24;

    private IntList source = new IntList();
    private IntList merged = new IntList();
    private long[] prefixes = {};
    private boolean hasPrefixes;
    private int size;
    private int runLength;
    private int left;
    private int leftEnd;
    private int right;
    private int rightEnd;

    PositionSorter() {}

    /** Gives a position a number that is no greater than that of any element which sorts after it. */
    public void setPrefix(int position, long prefix) {
        if (position >= prefixes.length) {
            prefixes = Arrays.copyOf(prefixes, 2 * position + MAX_RANKED);
        }
        prefixes[position] = prefix;
    }

    /** Starts a sort. With {@code prefixed}, each position must have been given its prefix. */
    public void start(int count, boolean prefixed) {
        hasPrefixes = prefixed;
        size = count;
        source.clear();
        for (int position = 0; position < count; position++) {
            source.add(position);
        }
        runLength = prefixed && count <= MAX_RANKED && rank() ? count : 1;
        merged.clear();
        startMerge(0);
    }

    /** Puts each position after as many as have a smaller prefix, and returns whether no two prefixes were equal. */
    private boolean rank() {
        long[] all = prefixes;
        int ranksTaken = 0;
        for (int position = 0; position < size; position++) {
            long own = all[position];
            int rank = 0;
            for (int other = 0; other < size; other++) {
                // This is whether the difference is negative, with its overflow undone.
                long difference = all[other] - own;
                rank += (int) ((difference ^ ((all[other] ^ own) & (difference ^ all[other]))) >>> 63);
            }
            ranksTaken |= 1 << rank;
            source.set(rank, position);
        }
        if (Integer.bitCount(ranksTaken) == size) {
            return true;
        }
        for (int position = 0; position < size; position++) {
            source.set(position, position);
        }
        return false;
    }

    private void startMerge(int from) {
        left = from;
        leftEnd = (int) Math.min(size, (long) from + runLength);
        right = leftEnd;
        rightEnd = (int) Math.min(size, (long) leftEnd + runLength);
    }

    /** Works on until two elements must be compared, and returns false if none are left to be. */
    public boolean hasQuestion(Heartbeat heartbeat) {
        while (runLength < size) {
            while (left < leftEnd && right < rightEnd) {
                int order = hasPrefixes ? Long.compare(prefixes[later()], prefixes[earlier()]) : 0;
                if (order == 0) {
                    return true;
                }
                answer(order);
            }
            while (left < leftEnd) {
                merged.add(source.get(left++));
            }
            while (right < rightEnd) {
                merged.add(source.get(right++));
            }
            if (rightEnd == size) {
                IntList spare = source;
                source = merged;
                merged = spare;
                merged.clear();
                runLength = (int) Math.min(size, 2L * runLength);
                heartbeat.spend(size);
            }
            startMerge(rightEnd == size ? 0 : rightEnd);
        }
        return false;
    }

    public int earlier() {
        return source.get(left);
    }

    public int later() {
        return source.get(right);
    }

    /** Takes the order of {@link #later} against {@link #earlier}. */
    public void answer(int order) {
        merged.add(source.get(order < 0 ? right++ : left++));
    }

    public IntList result() {
        return source;
    }
}
