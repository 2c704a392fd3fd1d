package dev.sinter.engine.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The values that one key of a join has on its build side, as a runtime filter tests them. Each building thread adds to
 * a {@link Collector} of its own. Once they are sealed, any number may test. Too many values pass everything.
 */
public final class BuildValues {
    private static final int MAX_VALUES = 1 << 20;

    /** Up to this many are handed to a format one by one. */
    private static final int MAX_LISTED = 2_000;

    /** A bitmap is used if it has at most this many bits, or this many for each value. */
    private static final long SMALL_BITMAP = 1 << 24;

    private static final long BITS_FOR_A_VALUE = 128;

    private final long mostValues;
    private final List<Collector> collectors = new ArrayList<>();

    private boolean passesAll;
    private long least = Long.MAX_VALUE;
    private long greatest = Long.MIN_VALUE;
    private boolean dense;

    /** The bitmap from {@link #least} on, or else a hash table in which that value marks a free slot. */
    private long[] words = {};

    private boolean ofBytes;
    private @Nullable List<?> listed;

    /** Creates values that take about this many bytes at most while they are collected. */
    public BuildValues(long spareBytes) {
        this.mostValues = Math.min(MAX_VALUES, spareBytes / (4 * Long.BYTES));
    }

    public synchronized Collector newCollector() {
        Collector collector = new Collector();
        collectors.add(collector);
        return collector;
    }

    /** Takes the values of one thread. Strings and binaries are known by hashes of 64 bits. */
    public final class Collector {
        private long[] values = new long[16];
        private int size;
        private boolean overflowed;
        private boolean longTexts;
        private long min = Long.MAX_VALUE;
        private long max = Long.MIN_VALUE;
        private final Set<Slice> texts = new HashSet<>();

        public void add(long value) {
            min = Math.min(min, value);
            max = Math.max(max, value);
            if (size == values.length) {
                overflowed |= size >= mostValues;
                if (overflowed) {
                    return;
                }
                values = Arrays.copyOf(values, 2 * size);
            }
            values[size++] = value;
        }

        public void add(Slice value) {
            if (texts.size() <= MAX_LISTED && !texts.contains(value)) {
                // A long one is worth no copy, and ends the list.
                texts.add(value.length() <= MAX_LISTED ? Slice.copyOf(value) : new Slice());
                longTexts |= value.length() > MAX_LISTED;
            }
            add(hash(value));
        }
    }

    /** Ends the adding. */
    public synchronized void seal() {
        long count = 0;
        Set<Slice> texts = new HashSet<>();
        for (Collector collector : collectors) {
            least = Math.min(least, collector.min);
            greatest = Math.max(greatest, collector.max);
            passesAll |= collector.overflowed;
            count += collector.size;
            texts.addAll(collector.texts);
        }
        ofBytes = !texts.isEmpty();
        if (!passesAll) {
            List<Long> distinct = index(count);
            boolean whole = collectors.stream().noneMatch(collector -> collector.longTexts);
            listed = distinct.size() > MAX_LISTED || !whole ? null : ofBytes ? List.copyOf(texts) : distinct;
        }
        collectors.clear();
    }

    /** Fills the bitmap or the table, and returns the distinct values, or just more than can be listed. */
    private List<Long> index(long count) {
        long span = greatest - least;
        dense = count > 0
                && span >= 0
                && span < Math.max(Math.min(SMALL_BITMAP, mostValues * BITS_FOR_A_VALUE), count * BITS_FOR_A_VALUE);
        words = new long[dense ? (int) (span >>> 6) + 2 : (int) Long.highestOneBit(count | 1) * 4];
        if (!dense) {
            Arrays.fill(words, least);
        }
        List<Long> distinct = new ArrayList<>(dense || count == 0 ? List.of() : List.of(least));
        for (Collector collector : collectors) {
            for (int i = 0; i < collector.size; i++) {
                long value = collector.values[i];
                if (distinct.size() <= MAX_LISTED && !contains(value)) {
                    distinct.add(value);
                }
                if (dense) {
                    words[(int) ((value - least) >>> 6)] |= 1L << (value - least);
                } else {
                    words[slotOf(value)] = value;
                }
            }
        }
        return distinct;
    }

    public boolean mayContain(long value) {
        return value >= least && value <= greatest && (passesAll || contains(value));
    }

    /** Keeps those of some positions whose values may be among these, and returns how many they are. */
    public int select(long[] values, int[] positions, int count) {
        if (dense && !passesAll) {
            return selectByBitmap(values, positions, count);
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            positions[kept] = positions[i];
            kept += mayContain(values[positions[i]]) ? 1 : 0;
        }
        return kept;
    }

    private int selectByBitmap(long[] values, int[] positions, int count) {
        long[] bitmap = words;
        long first = least;
        int kept = 0;
        if (count > 0 && positions[count - 1] == count - 1) {
            for (int position = 0; position < count; position++) {
                positions[kept] = position;
                kept += bitAt(bitmap, values[position] - first);
            }
            return kept;
        }
        for (int i = 0; i < count; i++) {
            int position = positions[i];
            positions[kept] = position;
            kept += bitAt(bitmap, values[position] - first);
        }
        return kept;
    }

    /** A bitmap ends with an empty word, which stands for all that lies outside it. */
    private static int bitAt(long[] bitmap, long bit) {
        return (int) (bitmap[(int) Math.min(bit >>> 6, bitmap.length - 1)] >>> bit) & 1;
    }

    public boolean mayContain(Slice value) {
        return passesAll || mayContain(hash(value));
    }

    private boolean contains(long value) {
        return dense
                ? (words[(int) ((value - least) >>> 6)] >>> (value - least) & 1) != 0
                : words[slotOf(value)] == value;
    }

    private int slotOf(long value) {
        int mask = words.length - 1;
        int slot = Hashing.finish(Hashing.combine(0, value)) & mask;
        while (words[slot] != value && words[slot] != least) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private static long hash(Slice value) {
        long hash = value.length();
        for (int at = 0; at < value.length(); at += Long.BYTES) {
            hash = Hashing.combine(hash, value.wordAt(at));
        }
        return hash;
    }

    /** Returns all the values, as longs or slices, if they are few. */
    public Optional<List<?>> listed() {
        return Optional.ofNullable(listed);
    }

    /** Returns the least and the greatest of values that are numbers, and otherwise nothing. */
    public List<Long> range() {
        return ofBytes || least > greatest ? List.of() : List.of(least, greatest);
    }
}
