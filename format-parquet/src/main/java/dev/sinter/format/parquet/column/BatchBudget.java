package dev.sinter.format.parquet.column;

import dev.sinter.files.io.MemoryLimit;

/** Shares the bytes of a batch among the leaves that are read. */
record BatchBudget(int leaves) {
    private static final int BYTES = 4 << 20;

    /** What each leaf adds to that, or a very wide table would have batches of a few rows. */
    private static final int BYTES_PER_LEAF = 16 << 10;

    /** The most that an entry takes: its levels, its id, and its slots in a vector and in one above. */
    private static final int BYTES_PER_ENTRY = 48;

    /** With more, the arrays of one leaf would leave the processor's cache before they are used. */
    private static final int MAX_ENTRIES = 1 << 15;

    /** Returns how many bytes of pages a leaf may hold beyond the first. */
    int bytes() {
        return BYTES / leaves + BYTES_PER_LEAF;
    }

    /** Returns the entries of a leaf after which a batch takes no further row. */
    int entries() {
        return Math.min(MAX_ENTRIES, bytes() / Long.BYTES / 2);
    }

    /** Returns the most entries that a leaf may have in one row. */
    long maxRowEntries() {
        return Math.max(2L * MAX_ENTRIES, MemoryLimit.bytes() / BYTES_PER_ENTRY / leaves);
    }
}
