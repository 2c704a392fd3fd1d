package dev.sinter.engine.execute;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;

/** A source of morsels and the chain of sinks that its rows go through, whose morsels the drivers take in turn. Thread-safe. */
final class Pipeline {
    private final MorselSource source;
    private final List<Sink> sinks = new ArrayList<>();
    private final IdentityHashMap<Driver, Stage[]> stages = new IdentityHashMap<>();
    private long taken;

    Pipeline(MorselSource source, Sink first) {
        this.source = source;
        for (Sink sink = first; sink != null; sink = sink.next()) {
            sinks.add(sink);
        }
    }

    /** A driver that waits for its turn holds no thread, so a spare one can go on to a later morsel meanwhile. */
    List<Driver> newDrivers(int threads) {
        long count = Math.min(source.size(), threads > 1 && sink(0).makesDriversWait() ? 2L * threads : threads);
        return Stream.generate(() -> new Driver(this)).limit(count).toList();
    }

    Sink sink(int level) {
        return sinks.get(level);
    }

    /** Starts a driver's stages on the next morsel, and returns its index, or -1 if no more are wanted. */
    synchronized long take(Driver driver) {
        if (taken == source.size() || sink(0).isSatisfied()) {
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

    Morsel open(long index) {
        return source.morsels().apply(index);
    }
}
