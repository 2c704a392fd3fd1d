package dev.sinter.engine.execute;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;

/** A feed and the chain of sinks that its rows go through, whose morsels the drivers take in turn. Thread-safe. */
final class Pipeline {
    private final Feed feed;
    private final List<Sink> sinks = new ArrayList<>();
    private final IdentityHashMap<Driver, Stage[]> stages = new IdentityHashMap<>();
    private long taken;

    Pipeline(Feed feed, Sink first) {
        this.feed = feed;
        for (Sink sink = first; sink != null; sink = sink.next()) {
            sinks.add(sink);
        }
    }

    /** A driver that waits for its turn holds no thread, so a spare one can go on to a later morsel meanwhile. */
    List<Driver> newDrivers(int threads) {
        long count = Math.min(feed.size(), threads > 1 && sink(0).makesDriversWait() ? 2L * threads : threads);
        return Stream.generate(() -> new Driver(this)).limit(count).toList();
    }

    Sink sink(int level) {
        return sinks.get(level);
    }

    /** Starts a driver's stages on the next morsel, and returns its index, or -1 if no more are wanted. */
    synchronized long take(Driver driver) {
        if (taken == feed.size() || sink(0).isSatisfied()) {
            return -1;
        }
        Stage[] own = stagesOf(driver);
        for (int level = 0; level < own.length; level++) {
            own[level].startMorsel(sink(level).nextMorsel());
        }
        return taken++;
    }

    synchronized Stage[] stagesOf(Driver driver) {
        Stage[] own = stages.get(driver);
        if (own == null) {
            own = sinks.stream().map(sink -> sink.stage(stages.size())).toArray(Stage[]::new);
            stages.put(driver, own);
        }
        return own;
    }

    Feed.Morsel open(long index) {
        return feed.morsels().apply(index);
    }
}
