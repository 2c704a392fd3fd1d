package dev.sinter.engine.execute.aggregate;

import dev.sinter.engine.execute.Batch;
import dev.sinter.engine.execute.Meter;
import dev.sinter.engine.execute.Morsel;
import dev.sinter.engine.execute.Tasks;
import dev.sinter.engine.execute.Worker;
import dev.sinter.engine.execute.memory.Account;
import dev.sinter.engine.execute.memory.Partitions;
import dev.sinter.engine.execute.memory.RecordPage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Merges the groups of one partition after another, and gives them as morsels. A partition that does not fit its table
 * is divided again. It serves one driver at a time.
 */
final class PartitionMerger implements Morsel {
    private static final int MAX_GROUPS = 1 << 19;
    private static final long MIN_BYTES = 16 << 10;
    private static final int SUBPARTITIONS = 16;

    /** Keys that are still together by then have the same hash. */
    private static final int MAX_LEVELS = 10;

    private record Partition(List<RecordPage> pages, int level) {}

    private final Worker worker;
    private final GroupTable table;
    private final Account account;
    private final Tasks tasks;
    private final Meter meter;
    private final Consumer<PartitionMerger> onIdle;
    private final Deque<Partition> pending = new ArrayDeque<>();
    private @Nullable Partitions overflow;

    PartitionMerger(
            Worker worker,
            GroupTable table,
            Account account,
            Tasks tasks,
            Meter meter,
            Consumer<PartitionMerger> onIdle) {
        this.worker = worker;
        this.table = table;
        this.account = account;
        this.tasks = tasks;
        this.meter = meter;
        this.onIdle = onIdle;
    }

    PartitionMerger open(List<RecordPage> pages) {
        pending.clear();
        pending.push(new Partition(pages, 1));
        return this;
    }

    @Override
    public @Nullable Batch next() {
        table.clear();
        while (table.size() == 0 && !pending.isEmpty()) {
            meter.time(() -> merge(pending.pop()));
        }
        return table.size() == 0 ? null : new Aggregation.Groups(table, 0, table.size());
    }

    private void merge(Partition partition) {
        long maxBytes = Math.max(MIN_BYTES, account.pool().threadShare() / 2);
        overflow = null;
        for (RecordPage page : partition.pages) {
            tasks.check();
            page.load();
            worker.call(AggregationKernel.class, kernel -> merge(page, kernel));
            page.release();
            // One group gains nothing by being divided, however large it is.
            if ((table.size() > MAX_GROUPS || (table.size() > 1 && table.bytes() > maxBytes))
                    && partition.level < MAX_LEVELS) {
                flush(partition.level);
            }
        }
        if (overflow != null) {
            for (List<RecordPage> pages : Partitions.gather(List.of(flush(partition.level)), SUBPARTITIONS)) {
                pending.push(new Partition(pages, partition.level + 1));
            }
        }
    }

    private void merge(RecordPage page, AggregationKernel kernel) {
        byte[] bytes = page.bytes();
        for (int at = RecordPage.HEADER; at <= page.end(); at = RecordPage.after(bytes, at)) {
            table.merge(bytes, at, kernel);
        }
    }

    private Partitions flush(int level) {
        if (overflow == null) {
            overflow = new Partitions(account, SUBPARTITIONS, level);
        }
        table.moveTo(overflow);
        overflow.spillIfAsked(account.pool());
        return overflow;
    }

    @Override
    public void close() {
        onIdle.accept(this);
    }
}
