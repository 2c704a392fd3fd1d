package dev.sinter.engine.execute.sort;

import java.util.Arrays;
import java.util.function.LongConsumer;

/**
 * Turns rows away from a top-N by two integers, before their key is built: one for the partition, and the rank of the
 * first value in the order. It remembers the best rank that did not get in, as any worse one cannot either.
 */
public final class RankScreen {
    private static final int MAX_PARTITIONS = 1 << 16;

    private final LongConsumer reserve;

    /** Pairs of a partition and a rank, at the partition's low bits. */
    private long[] pairs = {0, Long.MAX_VALUE};

    RankScreen(LongConsumer reserve) {
        this.reserve = reserve;
    }

    public boolean turnsAway(long partition, long rank) {
        int at = placeOf(partition);
        return rank > pairs[at + 1] && pairs[at] == partition;
    }

    /** Notes a row that came this far, and then did not get in. */
    public void learn(long partition, long rank) {
        int at = placeOf(partition);
        pairs[at] = partition;
        pairs[at + 1] = rank;
    }

    private int placeOf(long partition) {
        return (int) (partition << 1) & (pairs.length - 1);
    }

    /** Makes room for so many partitions, if they fit in so many bytes. That forgets what was learnt. */
    void expect(int partitions, long maxBytes) {
        int length = 4 * Integer.highestOneBit(Math.min(partitions, MAX_PARTITIONS));
        if (length > pairs.length && (long) length * Long.BYTES <= maxBytes) {
            reserve.accept((long) (length - pairs.length) * Long.BYTES);
            pairs = new long[length];
            Arrays.fill(pairs, Long.MAX_VALUE);
        }
    }
}
