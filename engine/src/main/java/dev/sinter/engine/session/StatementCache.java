package dev.sinter.engine.session;

import dev.sinter.CacheStatistics;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Keeps the most recently used statements compiled, so that a repeated one keeps its JIT-compiled classes. */
final class StatementCache {
    private static final int MOST_ENTRIES = 512;
    /** Bounds the sum of the statements' characters and the bytes of their code. */
    private static final long MOST_WEIGHT = 32 << 20;

    /** A statement's text, or that of a fluent plan, under its settings. Schemas are checked when it is found. */
    record Key(String text, boolean isSql, Map<String, String> settings) {}

    private record Entry(CompiledQuery query, long weight) {}

    private record Snapshot(long hits, long misses, long evictions, int size) implements CacheStatistics {}

    private final Map<Key, Entry> entries = new LinkedHashMap<>(16, 0.75f, true);
    private long weight;
    private long hits;
    private long misses;
    private long evictions;

    /** Returns the query under a key, if it passes a test, which may be slow and so is made outside the lock. */
    @Nullable
    CompiledQuery find(Key key, Predicate<CompiledQuery> isCurrent) {
        Entry entry;
        synchronized (this) {
            entry = entries.get(key);
        }
        if (entry == null || !isCurrent.test(entry.query())) {
            return null;
        }
        synchronized (this) {
            hits++;
        }
        return entry.query();
    }

    synchronized void add(Key key, CompiledQuery query) {
        misses++;
        Entry entry = new Entry(query, key.text().length() + query.codeBytes());
        Entry replaced = entries.put(key, entry);
        weight += entry.weight() - (replaced == null ? 0 : replaced.weight());
        Iterator<Entry> fromOldest = entries.values().iterator();
        while (entries.size() > MOST_ENTRIES || (weight > MOST_WEIGHT && entries.size() > 1)) {
            weight -= fromOldest.next().weight();
            fromOldest.remove();
            evictions++;
        }
    }

    synchronized CacheStatistics statistics() {
        return new Snapshot(hits, misses, evictions, entries.size());
    }

    synchronized void clear() {
        entries.clear();
        weight = 0;
    }
}
