package dev.sinter.format.parquet.column;

import dev.sinter.files.io.DamageException;
import dev.sinter.format.parquet.decode.HybridDecoder;
import java.util.Arrays;

/** The definition levels of one leaf in a batch. As long as every entry has a value, none is stored. */
final class DefinitionLevels {
    private final int max;
    private int[] levels = {};
    private int expected;
    private int count;
    private boolean stored;

    DefinitionLevels(int max) {
        this.max = max;
    }

    void startBatch(int entries) {
        expected = entries;
        count = 0;
        stored = false;
    }

    /** Reads the next levels of a page, and returns false if it is plain that all their entries have values. */
    boolean read(HybridDecoder decoder, int entries) throws DamageException {
        boolean complete = max == 0 || decoder.skipRunOf(max, entries);
        if (!complete) {
            decoder.read(array(), count, entries);
        } else if (stored) {
            Arrays.fill(levels, count, count + entries, max);
        }
        count += entries;
        return !complete;
    }

    int count() {
        return count;
    }

    /** Returns true only if every entry has a value, so that nothing on its path is null or empty. */
    boolean areAllMax() {
        return !stored;
    }

    int[] array() {
        if (!stored) {
            stored = true;
            if (levels.length < expected) {
                levels = new int[ColumnReader.capacityFor(expected)];
            }
            Arrays.fill(levels, 0, count, max);
        }
        return levels;
    }

    /** Returns how many of the last {@code entries} levels are at least {@code level}. */
    int countAtLeast(int level, int entries) {
        if (!stored || level == 0) {
            return entries;
        }
        int[] all = levels;
        int below = 0;
        for (int i = count - entries; i < count; i++) {
            below += (all[i] - level) >>> 31;
        }
        return entries - below;
    }
}
