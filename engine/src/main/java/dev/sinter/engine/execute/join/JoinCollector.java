package dev.sinter.engine.execute.join;

import dev.sinter.engine.execute.Batch;
import dev.sinter.engine.execute.Collector;
import dev.sinter.engine.execute.Meter;
import dev.sinter.engine.execute.Page;
import dev.sinter.engine.execute.memory.Account;
import dev.sinter.engine.execute.memory.Partitions;
import dev.sinter.engine.execute.memory.RecordList;
import dev.sinter.engine.execute.memory.RecordPage;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One driver's rows of one side of a join. Once it has been asked to spill, it keeps them in partitions. */
final class JoinCollector implements Collector {
    private final KeyField key;
    private final boolean keepsUnkeyed;
    private final Supplier<Partitions> newPartitions;
    private final Meter meter;
    private final RecordList keyed;
    private final RecordList unkeyed;
    private @Nullable Partitions partitions;
    private long least = Long.MAX_VALUE;
    private long greatest = Long.MIN_VALUE;

    /** Rows with a null key find no partner, so most kinds of join do not keep them. */
    JoinCollector(
            KeyField key, boolean keepsUnkeyed, Account account, Meter meter, Supplier<Partitions> newPartitions) {
        this.key = key;
        this.keepsUnkeyed = keepsUnkeyed;
        this.newPartitions = newPartitions;
        this.meter = meter;
        this.keyed = new RecordList(account);
        this.unkeyed = new RecordList(account);
    }

    @Override
    public void push(Batch batch) {
        meter.time(() -> add((Page) batch));
    }

    private void add(Page page) {
        byte[] bytes = page.bytes();
        for (int row = 0; row < page.size(); row++) {
            int start = page.start(row);
            if (!key.isNull(bytes, start)) {
                long number = key.number(bytes, start);
                least = Math.min(least, number);
                greatest = Math.max(greatest, number);
                RecordList list = partitions == null ? keyed : partitions.listOf(key.hash(bytes, start));
                list.add(bytes, start, page.length(row), JoinTable.NONE);
            } else if (keepsUnkeyed) {
                unkeyed.add(bytes, start, page.length(row), JoinTable.NONE);
            }
        }
    }

    boolean isPartitioned() {
        return partitions != null;
    }

    /** Returns the partitions, and first moves the rows so far into them if need be. */
    Partitions partitions() {
        if (partitions == null) {
            partitions = newPartitions.get();
            for (RecordPage page : keyed.pages()) {
                byte[] bytes = page.bytes();
                for (int at = RecordPage.HEADER; at <= page.end(); at = RecordPage.after(bytes, at)) {
                    partitions.listOf(key.hash(bytes, at)).copy(bytes, at);
                }
                page.release();
            }
        }
        return partitions;
    }

    /** Returns the rows with keys of collectors that are not partitioned. */
    static List<RecordPage> keyed(List<JoinCollector> all) {
        return all.stream().flatMap(each -> each.keyed.pages().stream()).toList();
    }

    static List<RecordPage> unkeyed(List<JoinCollector> all) {
        return all.stream().flatMap(each -> each.unkeyed.pages().stream()).toList();
    }

    /** Returns the bounds of keys that are numbers. */
    static DenseIndex.Bounds bounds(List<JoinCollector> all) {
        return new DenseIndex.Bounds(
                all.stream().mapToLong(each -> each.least).min().orElse(Long.MAX_VALUE),
                all.stream().mapToLong(each -> each.greatest).max().orElse(Long.MIN_VALUE));
    }

    @Override
    public long revocableBytes() {
        return (partitions == null ? keyed : partitions).revocableBytes() + unkeyed.revocableBytes();
    }

    @Override
    public void spill() {
        partitions().spill();
        unkeyed.spill();
    }
}
