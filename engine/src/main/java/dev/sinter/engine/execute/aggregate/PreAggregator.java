package dev.sinter.engine.execute.aggregate;

import dev.sinter.engine.execute.Batch;
import dev.sinter.engine.execute.Collector;
import dev.sinter.engine.execute.Worker;
import dev.sinter.engine.execute.memory.Account;
import dev.sinter.engine.execute.memory.MemoryPool;
import dev.sinter.engine.execute.memory.Partitions;
import dev.sinter.engine.execute.memory.Reservation;
import dev.sinter.engine.runtime.Brief;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.runtime.GroupStates;
import dev.sinter.engine.runtime.Slice;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One driver's part of an aggregation, in which generated code finds each row's group. When its table is full, it moves
 * the groups to partitions, and chooses how to go on by how many rows those had.
 */
public final class PreAggregator implements Collector, Brief {
    /** The key under which a loop finds its groups. */
    public static final Environment.Key<PreAggregator> KEY = new Environment.Key<>(PreAggregator.class);

    private static final long MIN_BYTES = 512;
    private static final long MAX_BYTES = 256 << 20;

    /** With fewer rows to a group, looking groups up costs more than it saves the merge. */
    private static final double MIN_ROWS_PER_GROUP = 1.5;

    /** From this many groups on, each doubling of them shows whether their keys come in runs. */
    private static final int FIRST_LOOK = 1 << 13;

    /** Rows are passed on ungrouped for so many tables, before grouping gets another try. */
    private static final int TABLES_BETWEEN_TRIES = 8192;

    private enum Mode {
        /** For keys that come back after any distance. */
        LARGE(1 << 18),
        /** For keys that come back soon. It stays in the core's own cache. */
        SMALL(1 << 12),
        /** For keys that seldom come back. Each row is a group. */
        PASSING(1 << 10);

        final int groups;

        Mode(int groups) {
            this.groups = groups;
        }
    }

    private final Worker worker;
    private final MemoryPool pool;
    private final Supplier<Partitions> newPartitions;
    private final Reservation indexMemory;
    private final GroupTable table;
    private DirectIndex direct;
    private ShortKeyIndex shortKeys;
    private @Nullable Partitions partitions;
    private long maxBytes;
    private long rows;
    private Mode mode = Mode.LARGE;
    private int groupsAtNextLook = FIRST_LOOK;
    private long rowsAtLastLook;
    private boolean largePays;
    private boolean smallFailed;
    private int tablesToPass;

    PreAggregator(Worker worker, GroupTable table, Account account, Supplier<Partitions> newPartitions) {
        this.worker = worker;
        this.table = table;
        this.pool = account.pool();
        this.newPartitions = newPartitions;
        this.indexMemory = new Reservation(account);
        startIndexes();
        worker.put(KEY, this);
    }

    @Override
    public void startMorsel(int number) {
        worker.startMorsel(number);
    }

    @Override
    public void push(Batch batch) {
        maxBytes = Math.max(MIN_BYTES, Math.min(MAX_BYTES, pool.threadShare() / 2));
        worker.consume(batch);
    }

    public void countRow() {
        rows++;
    }

    /** Comes before each row if states grow, as those fill the table even without new groups. */
    public void makeRoom() {
        if (table.bytes() > maxBytes) {
            flush();
        }
    }

    /**
     * Returns the number of a key's group, adding the group if it is new. Earlier numbers may then be void.
     *
     * @param missed whether {@code find} did not know the key. Once groups go to partitions, where equal ones meet,
     *     such a key counts as new without another search.
     */
    public int group(Slice key, boolean missed) {
        flushIfDue();
        return mode == Mode.PASSING || (missed && hasFlushed()) ? table.append(key) : table.group(key);
    }

    private void flushIfDue() {
        if (table.size() >= mode.groups
                || table.bytes() > maxBytes
                || (table.size() >= groupsAtNextLook && comeInRuns())) {
            flush();
        }
    }

    /** Returns whether keys repeat, and yet new ones come as fast as before, so that the old ones are not coming back. */
    private boolean comeInRuns() {
        boolean steady = (double) rows <= 2.1 * (double) rowsAtLastLook;
        rowsAtLastLook = rows;
        groupsAtNextLook *= 2;
        return steady && pays();
    }

    private boolean pays() {
        return (double) rows >= MIN_ROWS_PER_GROUP * table.size();
    }

    public GroupStates states() {
        return table.states();
    }

    /** Returns the group of a key of one integer, or -1 if it must be looked up and {@linkplain #learn learnt}. */
    public int find(long key) {
        return direct.find(key);
    }

    public void learn(long key, int group) {
        if (mode != Mode.PASSING) {
            direct.learn(key, group);
        }
    }

    /** As {@link #find(long)}, for a key that packs into three words. */
    public int find(long first, long second, long third, int flags) {
        return shortKeys.find(first, second, third, flags);
    }

    public void learn(long first, long second, long third, int flags, int group) {
        if (mode != Mode.PASSING) {
            shortKeys.learn(first, second, third, flags, group);
        }
    }

    private void flush() {
        Mode before = mode;
        mode = nextMode(pays());
        rows = 0;
        groupsAtNextLook = Integer.MAX_VALUE;
        table.moveTo(partitions());
        spillIfAsked(pool);
        if (mode != before) {
            startIndexes();
        } else {
            direct.clear();
            shortKeys.clear();
        }
    }

    private Mode nextMode(boolean paid) {
        return switch (mode) {
            case LARGE -> {
                largePays = paid;
                tablesToPass = TABLES_BETWEEN_TRIES;
                yield paid && smallFailed ? Mode.LARGE : Mode.SMALL;
            }
            case SMALL -> {
                smallFailed = !paid;
                yield paid ? Mode.SMALL : largePays ? Mode.LARGE : Mode.PASSING;
            }
            case PASSING -> --tablesToPass > 0 ? Mode.PASSING : Mode.LARGE;
        };
    }

    private void startIndexes() {
        indexMemory.release();
        direct = new DirectIndex(pool.threadShare() / 4, indexMemory);
        shortKeys = new ShortKeyIndex(pool.threadShare() / 4, indexMemory);
    }

    private Partitions partitions() {
        if (partitions == null) {
            partitions = newPartitions.get();
        }
        return partitions;
    }

    boolean hasFlushed() {
        return partitions != null;
    }

    Worker worker() {
        return worker;
    }

    GroupTable table() {
        return table;
    }

    /** Takes in the groups of a driver that has not flushed any. */
    void merge(PreAggregator later) {
        worker.call(AggregationKernel.class, kernel -> table.merge(later.table, kernel));
        later.release();
    }

    /** Returns all groups in partitions. No row may follow. */
    Partitions finish() {
        table.moveTo(partitions());
        release();
        return partitions();
    }

    private void release() {
        table.release();
        indexMemory.release();
    }

    @Override
    public long revocableBytes() {
        return partitions == null ? 0 : partitions.revocableBytes();
    }

    @Override
    public void spill() {
        if (partitions != null) {
            partitions.spill();
        }
    }
}
