package dev.sinter.engine.execute;

import dev.sinter.engine.runtime.Environment;
import java.util.function.DoubleConsumer;
import java.util.function.LongFunction;

/** Tells a listener how much of its input a run has read. Thread-safe. */
public final class Progress {
    public static final Environment.Key<Progress> KEY = new Environment.Key<>(Progress.class);

    private final DoubleConsumer listener;
    private long morsels;
    private long done;

    public Progress(DoubleConsumer listener) {
        this.listener = listener;
    }

    /** Returns the feed of this many morsels, which count as read when they end. */
    synchronized Feed track(long count, LongFunction<Feed.Morsel> morselAt) {
        morsels += count;
        return Feed.of(count, index -> action -> {
            morselAt.apply(index).forEachBatch(action);
            advance();
        });
    }

    private synchronized void advance() {
        listener.accept((double) ++done / morsels);
    }
}
