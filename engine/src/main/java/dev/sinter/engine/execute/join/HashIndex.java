package dev.sinter.engine.execute.join;

import dev.sinter.engine.execute.Page;
import dev.sinter.engine.execute.Tasks;

/**
 * The index of any keys: for each partition of their hashes, a table with open addressing. A slot is a key's hash in the
 * high half and the start of its chain in the low, or zero.
 */
final class HashIndex implements JoinIndex {
    private static final int ROWS_FOR_A_PARTITION = 1 << 14;
    private static final int MAX_PARTITIONS = 1 << 8;

    private final JoinTable table;
    private final int shift;
    private final long[][] slots;

    HashIndex(JoinTable table, Tasks tasks) {
        int partitions =
                Integer.highestOneBit(Math.max(1, Math.min(MAX_PARTITIONS, table.rows() / ROWS_FOR_A_PARTITION)));
        this.table = table;
        this.shift = Integer.numberOfLeadingZeros(partitions) + 1;
        this.slots = new long[partitions][];
        IndexEntries entries = new IndexEntries(table, table.key()::hash, partitions, shift, tasks);
        tasks.forEach(partitions, partition -> {
            long[] own = new long[4 * Integer.highestOneBit(entries.count(partition) | 1)];
            entries.fill(partition, (some, from, to) -> add(own, some, from, to));
            slots[partition] = own;
        });
    }

    private void add(long[] own, long[] entries, int from, int to) {
        for (int i = to - 1; i >= from; i--) {
            int address = (int) entries[i];
            byte[] page = table.memory()[JoinTable.pageOf(address)];
            int at = slotOf(own, hashOf(entries[i]), table.key(), page, JoinTable.placeOf(address));
            if (own[at] != 0) {
                table.link(address, (int) own[at]);
            }
            own[at] = entries[i];
        }
    }

    private static int hashOf(long slot) {
        return (int) (slot >>> Integer.SIZE);
    }

    private long[] slotsOf(int hash) {
        return slots[(int) (Integer.toUnsignedLong(hash) >>> shift)];
    }

    /** Returns the index of the slot that has a row's key, or of the free one where it belongs. */
    private int slotOf(long[] own, int hash, KeyField key, byte[] page, int row) {
        int mask = own.length - 1;
        int at = hash & mask;
        while (own[at] != 0 && !(hashOf(own[at]) == hash && table.matches((int) own[at], key, page, row))) {
            at = (at + 1) & mask;
        }
        return at;
    }

    @Override
    public Search newSearch(KeyField probe) {
        return new Lookup(probe);
    }

    /** Each pass over a page makes one kind of load, and none of its loads waits for another. */
    private final class Lookup implements Search {
        private final KeyField key;
        private int[] hashes = {};
        private long[] firstSlots = {};

        @SuppressWarnings("unused") // It keeps the compiler from dropping the loads.
        private int touched;

        Lookup(KeyField key) {
            this.key = key;
        }

        @Override
        public void findChains(Page probe, int[] heads) {
            if (hashes.length < probe.size()) {
                hashes = new int[heads.length];
                firstSlots = new long[heads.length];
            }
            hash(probe);
            loadFirstSlots(probe.size());
            findEqualHashes(probe.size(), heads);
            touched += table.prefetch(heads, probe.size());
            compareKeys(probe, heads);
        }

        private void hash(Page probe) {
            for (int row = 0; row < probe.size(); row++) {
                hashes[row] = key.hash(probe.bytes(), probe.start(row));
            }
        }

        private void loadFirstSlots(int rows) {
            for (int row = 0; row < rows; row++) {
                long[] own = slotsOf(hashes[row]);
                firstSlots[row] = own[hashes[row] & (own.length - 1)];
            }
        }

        private void findEqualHashes(int rows, int[] heads) {
            for (int row = 0; row < rows; row++) {
                int hash = hashes[row];
                long slot = firstSlots[row];
                for (int at = hash + 1; slot != 0 && hashOf(slot) != hash; at++) {
                    long[] own = slotsOf(hash);
                    slot = own[at & (own.length - 1)];
                }
                heads[row] = (int) slot;
            }
        }

        private void compareKeys(Page probe, int[] heads) {
            byte[] bytes = probe.bytes();
            for (int row = 0; row < probe.size(); row++) {
                int start = probe.start(row);
                if (key.isNull(bytes, start)) {
                    heads[row] = JoinTable.NONE;
                } else if (heads[row] != JoinTable.NONE && !table.matches(heads[row], key, bytes, start)) {
                    long[] own = slotsOf(hashes[row]);
                    heads[row] = (int) own[slotOf(own, hashes[row], key, bytes, start)];
                }
            }
        }
    }
}
