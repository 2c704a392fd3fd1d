package dev.sinter.engine.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;

/** Rows on the heap that are found by their key, in the order of their adding. Once built, any number may read it. */
public final class LookupTable {
    /** The tables that the present call of an evaluator reads. */
    public static final class Current {
        /** The key under which generated code finds it. */
        public static final Environment.Key<Current> KEY = new Environment.Key<>(Current.class);

        private List<LookupTable> tables = List.of();

        public void set(List<LookupTable> newTables) {
            tables = newTables;
        }

        public LookupTable get(int number) {
            return tables.get(number);
        }
    }

    /** Gathers the rows of a table. */
    public static final class Builder {
        private final LongConsumer reserve;
        private final KeyIndex keys;
        private final List<byte[]> rows = new ArrayList<>();
        private final IntList groups = new IntList();

        public Builder(LongConsumer reserve) {
            this.reserve = reserve;
            this.keys = new KeyIndex(reserve);
        }

        public void add(Slice key, Slice row) {
            reserve.accept((long) Footprint.OBJECT_BYTES + row.length());
            groups.add(keys.add(key));
            rows.add(row.toArray());
        }

        public LookupTable build() {
            int[] starts = new int[keys.size() + 2];
            for (int row = 0; row < rows.size(); row++) {
                starts[groups.get(row) + 2]++;
            }
            for (int i = 1; i < starts.length; i++) {
                starts[i] += starts[i - 1];
            }
            // Placing a group's rows moves its entry from where it starts to where the next does.
            byte[][] grouped = new byte[rows.size()][];
            for (int row = 0; row < rows.size(); row++) {
                grouped[starts[groups.get(row) + 1]++] = rows.get(row);
            }
            return new LookupTable(keys, starts, grouped);
        }
    }

    private final KeyIndex keys;
    private final int[] starts;
    private final byte[][] rows;

    private LookupTable(KeyIndex keys, int[] starts, byte[][] rows) {
        this.keys = keys;
        this.starts = starts;
        this.rows = rows;
    }

    public boolean isEmpty() {
        return rows.length == 0;
    }

    /** Returns the group of a key's rows, or a negative number. */
    public int find(Slice key) {
        return keys.find(key);
    }

    public int size(int group) {
        return group < 0 ? 0 : starts[group + 1] - starts[group];
    }

    public Slice row(int group, int index, Slice result) {
        byte[] row = rows[starts[group] + index];
        return result.set(row, 0, row.length);
    }
}
