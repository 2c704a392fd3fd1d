package dev.sinter.engine.execute.memory;

import dev.sinter.engine.runtime.Hashing;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One thread's records, divided by their hashes. Each level divides by other bits than the one before. */
public final class Partitions implements Spillable {
    private static final int MIN_COUNT = 8;
    private static final int MAX_COUNT = 256;

    private final RecordList[] lists;
    private final int level;
    private final int shift;

    /** Creates so many lists, which is a power of two above 1. */
    public Partitions(Account account, int count, int level) {
        this.lists = new RecordList[count];
        Arrays.setAll(lists, index -> new RecordList(account));
        this.level = level;
        this.shift = Integer.numberOfLeadingZeros(count) + 1;
    }

    /** Returns the most partitions for which a thread can have a page open. */
    public static int mostFor(MemoryPool pool) {
        return (int)
                Long.highestOneBit(Math.max(MIN_COUNT, Math.min(MAX_COUNT, pool.threadShare() / pool.pageBytes())));
    }

    public RecordList listOf(int hash) {
        return lists[Hashing.finish(Hashing.combine((level + 1L) << Integer.SIZE, hash)) >>> shift];
    }

    /** Returns the pages of each partition, from all threads. */
    public static List<List<RecordPage>> gather(List<Partitions> ofThreads, int count) {
        return IntStream.range(0, count)
                .mapToObj(index -> ofThreads.stream()
                        .flatMap(partitions -> partitions.lists[index].pages().stream())
                        .toList())
                .toList();
    }

    @Override
    public long revocableBytes() {
        return Stream.of(lists).mapToLong(RecordList::revocableBytes).sum();
    }

    @Override
    public void spill() {
        Stream.of(lists).forEach(RecordList::spill);
    }
}
