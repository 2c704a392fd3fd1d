package dev.sinter.engine.session.cache;

import dev.sinter.CacheStatistics;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.types.StructType;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps the most recently used statements compiled, so that a repeated one keeps its JIT-compiled classes. */
public final class StatementCache {
    private static final int MAX_ENTRIES = 512;
    /** Bounds the sum of the statements' characters and the bytes of their code and constants. */
    private static final long MAX_WEIGHT = 32 << 20;

    /**
     * All that compiled code depends on, but the schemas of tables, which are checked when it is found.
     *
     * @param kind the class of what runs
     * @param input the schema of a transform's input
     */
    public record Key<T>(
            Class<T> kind,
            String text,
            Map<String, String> settings,
            @Nullable StructType input,
            StructType parameters) {
        /** Leaves out the settings, which are many and seldom differ. */
        @Override
        public int hashCode() {
            return Objects.hash(text, input, parameters);
        }
    }

    /** The few statements that have the values of their parameters compiled in are kept under those too. */
    private record Slot(Key<?> key, @Nullable Slice values) {}

    private record Entry(Compiled<?> compiled, long weight) {}

    private record Snapshot(long hits, long misses, long evictions, int size) implements CacheStatistics {}

    private final Map<Slot, Entry> entries = new LinkedHashMap<>(16, 0.75f, true);
    private long weight;
    private long hits;
    private long misses;
    private long evictions;

    /** As {@link #find}, but compiles and adds what is not there. */
    public <T> Compiled<T> get(
            Key<T> key, Slice values, Predicate<Compiled<T>> isCurrent, Supplier<Compiled<T>> compile) {
        Compiled<T> compiled = find(key, values, isCurrent);
        if (compiled == null) {
            compiled = compile.get();
            add(key, values, compiled);
        }
        return compiled;
    }

    /** Returns what is under a key, if it passes a test, which may be slow and so is made outside the lock. */
    public <T> @Nullable Compiled<T> find(Key<T> key, Slice values, Predicate<Compiled<T>> isCurrent) {
        Entry entry;
        synchronized (this) {
            entry = entries.get(new Slot(key, null));
            if (entry == null && values.length() > 0) {
                entry = entries.get(new Slot(key, values));
            }
        }
        @SuppressWarnings("unchecked") // The key's kind is what it was added under.
        Compiled<T> compiled = entry == null ? null : (Compiled<T>) entry.compiled();
        if (compiled == null || !isCurrent.test(compiled)) {
            return null;
        }
        synchronized (this) {
            hits++;
        }
        return compiled;
    }

    public synchronized <T> void add(Key<T> key, Slice values, Compiled<T> compiled) {
        misses++;
        Entry entry = new Entry(
                compiled, key.text().length() + compiled.weight() + (compiled.holdsValues() ? values.length() : 0));
        Entry replaced = entries.put(new Slot(key, compiled.holdsValues() ? values : null), entry);
        weight += entry.weight() - (replaced == null ? 0 : replaced.weight());
        Iterator<Entry> fromOldest = entries.values().iterator();
        while (entries.size() > MAX_ENTRIES || (weight > MAX_WEIGHT && entries.size() > 1)) {
            weight -= fromOldest.next().weight();
            fromOldest.remove();
            evictions++;
        }
    }

    public synchronized CacheStatistics statistics() {
        return new Snapshot(hits, misses, evictions, entries.size());
    }

    public synchronized void clear() {
        entries.clear();
        weight = 0;
    }
}
