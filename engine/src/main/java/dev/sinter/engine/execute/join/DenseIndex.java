package dev.sinter.engine.execute.join;

import dev.sinter.engine.execute.Page;
import dev.sinter.engine.execute.Tasks;

/** The index of integer keys that lie close together: arrays that have the start of each key's chain at that key. */
final class DenseIndex implements JoinIndex {
    private static final int MAX_PLACES_PER_ROW = 7;

    /** A partition has at least this many bits of places, and fewer places than this are always dense enough. */
    private static final int MIN_PARTITION_BITS = 16;

    private static final int MAX_PARTITION_COUNT_BITS = 8;

    /** No key lies outside these. */
    record Bounds(long least, long greatest) {
        boolean areDenseFor(int rows) {
            long span = greatest - least;
            return least <= greatest
                    && span >= 0
                    && span
                            < Math.max(
                                    Math.min(1L << MIN_PARTITION_BITS, 256L * rows), (long) rows * MAX_PLACES_PER_ROW);
        }
    }

    private final JoinTable table;
    private final long least;
    private final int span;
    private final int shift;
    private final int[][] heads;

    DenseIndex(JoinTable table, Bounds bounds, Tasks tasks) {
        this.table = table;
        this.least = bounds.least;
        this.span = (int) (bounds.greatest - bounds.least);
        this.shift = Math.max(
                MIN_PARTITION_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(span) - MAX_PARTITION_COUNT_BITS);
        this.heads = new int[(span >>> shift) + 1][];
        KeyField key = table.key();
        IndexEntries entries = new IndexEntries(
                table, (page, row) -> (int) (key.number(page, row) - least), heads.length, shift, tasks);
        tasks.forEach(heads.length, partition -> {
            int[] places = new int[Math.min(1 << shift, span - (partition << shift) + 1)];
            entries.fill(partition, (some, from, to) -> add(places, some, from, to));
            heads[partition] = places;
        });
    }

    private void add(int[] places, long[] entries, int from, int to) {
        int mask = (1 << shift) - 1;
        for (int i = to - 1; i >= from; i--) {
            int place = (int) (entries[i] >>> Integer.SIZE) & mask;
            if (places[place] != JoinTable.NONE) {
                table.link((int) entries[i], places[place]);
            }
            places[place] = (int) entries[i];
        }
    }

    @Override
    public Search newSearch(KeyField key) {
        return new Search() {
            @SuppressWarnings("unused") // It keeps the compiler from dropping the loads.
            private int touched;

            @Override
            public void findChains(Page probe, int[] found) {
                byte[] bytes = probe.bytes();
                int mask = (1 << shift) - 1;
                for (int row = 0; row < probe.size(); row++) {
                    int start = probe.start(row);
                    long code = key.number(bytes, start) - least;
                    found[row] = code < 0 || code > span || key.isNull(bytes, start)
                            ? JoinTable.NONE
                            : heads[(int) code >>> shift][(int) code & mask];
                }
                touched += table.prefetch(found, probe.size());
            }
        };
    }
}
