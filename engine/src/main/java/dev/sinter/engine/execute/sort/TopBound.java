package dev.sinter.engine.execute.sort;

import dev.sinter.engine.execute.Run;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.runtime.Slice;

/**
 * How far the first key of a top-N may go, as far as any driver knows, for the scan beneath it to drop rows by. That key
 * is an integer. Thread-safe.
 */
public final class TopBound {
    private final boolean ascending;
    private volatile long bound;

    TopBound(boolean ascending) {
        this.ascending = ascending;
        this.bound = ascending ? Long.MAX_VALUE : Long.MIN_VALUE;
    }

    /** Says that enough rows come no later than a key. */
    synchronized void tighten(Slice key) {
        OrderKey.firstInteger(key, !ascending)
                .ifPresent(value -> bound = ascending ? Math.min(bound, value) : Math.max(bound, value));
    }

    public long least() {
        return ascending ? Long.MIN_VALUE : bound;
    }

    public long greatest() {
        return ascending ? bound : Long.MAX_VALUE;
    }

    /** Where a run keeps the bound of a sort. */
    public record Source(Environment.Key<TopBound> key, boolean ascending) {
        TopBound start(Run run) {
            TopBound bound = new TopBound(ascending);
            run.put(key, bound);
            return bound;
        }
    }
}
