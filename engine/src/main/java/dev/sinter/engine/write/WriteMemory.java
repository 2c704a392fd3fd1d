package dev.sinter.engine.write;

import dev.sinter.engine.execute.memory.Account;

/**
 * What a write sets aside in the memory pool. A format cannot spill a row group, so it is told beforehand how large
 * those may grow.
 *
 * @param part the bytes of each open part
 * @param buffer the bytes of rows that each thread may keep until their partition's turn
 */
public record WriteMemory(long part, long buffer) {
    /** A larger row group or stripe does not help its readers. */
    private static final long MAX_PER_PART = 256 << 20;

    private static final long MAX_PER_BUFFER = 64 << 20;

    /** However small the pool is, row groups of a few rows would be no use. */
    private static final long MIN_SHARE = 4 << 20;

    /** Takes the memory of so many threads from an account, leaving the query at least as much. */
    public static WriteMemory reserve(Account account, Partitioning partitioning, int threads) {
        boolean partitioned = !partitioning.keys().isEmpty();
        int parts = partitioned ? PartitionedWriter.OPEN_PARTS : 1;
        long share = Math.max(MIN_SHARE, account.pool().pinnableBytes() / 2) / threads;
        long buffer = partitioned ? Math.min(MAX_PER_BUFFER, share / 3) : 0;
        long part = Math.min(MAX_PER_PART, (share - buffer) / parts);
        long total = threads * (buffer + parts * part);
        account.hold(total);
        account.pin(total);
        return new WriteMemory(part, buffer);
    }
}
