package dev.sinter.engine.runtime;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** The ranges of row ids that a run has given out. The branches of a union each count their splits from 0. Thread-safe. */
public final class IdRanges {
    private final Map<Integer, BitSet> claimed = new HashMap<>();

    /** Returns the range of a partition for a call or, if that is taken, one after all that are. */
    public synchronized int claim(int site, int partition) {
        BitSet taken = claimed.computeIfAbsent(site, key -> new BitSet());
        int range = taken.get(partition) ? taken.length() : partition;
        taken.set(range);
        return range;
    }
}
