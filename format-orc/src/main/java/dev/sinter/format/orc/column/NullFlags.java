package dev.sinter.format.orc.column;

import dev.sinter.format.orc.decode.BooleanRle;
import dev.sinter.format.orc.decode.Picks;
import dev.sinter.spi.vector.Selection;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Which slots of a batch are null: a flag for each, and a list of their positions. Nulls are mostly few. */
final class NullFlags {
    /** With more than one null in so many slots, the runs between them are too short to be moved whole. */
    private static final int SPARSE = 12;

    private boolean[] flags = {};
    private int[] gaps = {};
    private int count;

    boolean[] flags() {
        return flags;
    }

    /** Returns how many slots are null. */
    int count() {
        return count;
    }

    /**
     * Reads which entries are null. A slot that has no entry is null too.
     *
     * @param absent means nothing if every slot has an entry
     */
    void read(@Nullable BooleanRle present, int slots, int entries, boolean[] absent) throws IOException {
        int values = present == null ? entries : present.peekOnes(entries);
        count = slots - values;
        if (count > 0 && flags.length < slots) {
            flags = new boolean[StoredColumn.capacityFor(slots)];
            gaps = new int[flags.length + 1];
        }
        if (present != null) {
            present.listZeros(gaps, entries);
        }
        if (count == 0) {
            return;
        }
        Arrays.fill(flags, 0, entries, false);
        for (int i = 0; i < entries - values; i++) {
            flags[gaps[i]] = true;
        }
        if (entries < slots) {
            addAbsent(slots, entries, absent);
        }
    }

    private void addAbsent(int slots, int entries, boolean[] absent) {
        for (int slot = slots - 1, entry = entries - 1; entry < slot; slot--) {
            flags[slot] = absent[slot] || flags[entry--];
        }
        for (int slot = 0, next = 0; slot < slots; slot++) {
            gaps[next] = slot;
            next += flags[slot] ? 1 : 0;
        }
    }

    /** Moves the values at the start of an array to the slots that are not null, and zeroes the others. */
    void spread(long[] array, int slots) {
        if (count > slots / SPARSE) {
            for (int slot = slots - 1, value = slot - count; value < slot; slot--) {
                array[slot] = flags[slot] ? 0 : array[value--];
            }
            return;
        }
        for (int i = count - 1, end = slots; i >= 0; end = gaps[i--]) {
            System.arraycopy(array, gaps[i] - i, array, gaps[i] + 1, end - gaps[i] - 1);
            array[gaps[i]] = 0;
        }
    }

    /** Gives the slots of nulls one id. */
    void fill(int[] ids, int id) {
        for (int i = 0; i < count; i++) {
            ids[gaps[i]] = id;
        }
    }

    /** Finds, for the selected slots that are not null, the indexes of their values and their positions. */
    void pick(Selection selection, Picks picks, int[] positions) {
        int[] selected = selection.positions();
        int[] indexes = picks.indexes(selection.size());
        int size = 0;
        for (int i = 0, before = 0; i < selection.size(); i++) {
            int position = selected[i];
            while (before < count && gaps[before] < position) {
                before++;
            }
            positions[size] = position;
            indexes[size] = position - before;
            size += count > 0 && flags[position] ? 0 : 1;
        }
        picks.setSize(size);
    }
}
