package dev.sinter.engine.execute.sort;

import static dev.sinter.ErrorCondition.MEMORY_BUDGET_EXCEEDED;

import dev.sinter.SinterException;
import dev.sinter.engine.execute.Batch;
import dev.sinter.engine.execute.Collector;
import dev.sinter.engine.execute.Tasks;
import dev.sinter.engine.execute.Worker;
import dev.sinter.engine.execute.memory.Account;
import dev.sinter.engine.execute.memory.RecordList;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.runtime.Slice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The rows that one driver has read for a sort. If only the first so many of each partition are wanted, it sorts and drops
 * the rest each time that its rows have about doubled, and turns away any row that cannot be among them.
 */
public final class SortBuffer implements Collector {
    /** The key under which a loop finds its buffer. */
    public static final Environment.Key<SortBuffer> KEY = new Environment.Key<>(SortBuffer.class);

    static final int MAX_ROWS = 1 << 30;

    /** The first surplus is small, so that there soon is a bound. If rows keep passing that, it grows. */
    private static final int FIRST_SURPLUS = 8;

    private static final int LARGEST_SURPLUS = 256;
    private static final long SURPLUS_BYTES = 256 << 10;

    private final Worker worker;
    private final long wanted;
    private final @Nullable TopBound topBound;
    private final Account account;
    private final Tasks tasks;
    private final OrderKey key = new OrderKey();
    private final PartitionBounds bounds;
    private final RankScreen screen;
    private final List<SortedRun> runs = new ArrayList<>();
    private RecordList records;
    private List<Stretch> stretches = new ArrayList<>();
    private @Nullable Stretch last;
    private int morsel;
    private int size;
    private long spilledRows;

    /** For how many rows the account has the memory of sorting. */
    private int counted;

    private int drops;

    /** The rows, or else the bytes, at which the surplus is dropped next. */
    private long fullRows;

    private long fullBytes = SURPLUS_BYTES;

    SortBuffer(Worker worker, long wanted, @Nullable TopBound topBound, Account account) {
        this.worker = worker;
        this.wanted = wanted;
        this.topBound = topBound;
        this.account = account;
        this.tasks = Tasks.serial(worker.get(Cancellation.KEY));
        this.bounds = new PartitionBounds(account::hold);
        this.screen = new RankScreen(account::hold);
        this.records = new RecordList(account);
        this.fullRows = wanted;
        worker.put(KEY, this);
    }

    @Override
    public void startMorsel(int number) {
        morsel = number;
        worker.startMorsel(number);
    }

    @Override
    public void push(Batch batch) {
        worker.consume(batch);
    }

    /** Returns where the next row's key is to be built. */
    public OrderKey key() {
        return key;
    }

    public RankScreen screen() {
        return screen;
    }

    /** Ends the key, and returns whether its row should be added. */
    public boolean admits() {
        if (wanted >= MAX_ROWS) {
            return true;
        }
        // Dropping rows mixes the morsels, so the key itself must tell which of two equal rows came first.
        key.add(morsel);
        return bounds.admits(key);
    }

    /** Adds a row with the key that was just admitted. */
    public void add(byte[] row, int length) {
        boolean limited = wanted < MAX_ROWS;
        int tag = limited ? 0 : morsel;
        boolean startsStretch = note(SortRecord.add(records, key, row, length, tag), tag);
        if (limited && size >= wanted && (size >= fullRows || records.revocableBytes() >= fullBytes)) {
            dropSurplus();
        }
        // A generator can make any number of rows of one batch.
        if (startsStretch) {
            checkRows(spilledRows + size);
            countSorting();
            spillIfAsked(account.pool());
        }
    }

    /** Adds the last record to its stretch, and returns whether that is a new one. */
    @SuppressWarnings("ReferenceEquality")
    private boolean note(int at, int tag) {
        Stretch stretch = last;
        if (stretch == null || stretch.page != records.lastPage() || stretch.morsel != tag) {
            stretch = new Stretch(tag, records.lastPage(), at);
            stretches.add(stretch);
            last = stretch;
        }
        size++;
        return ++stretch.count == 1;
    }

    private void countSorting() {
        account.hold((long) RadixSort.BYTES_FOR_A_ROW * (size - counted));
        counted = size;
    }

    /** Takes the records out in their order, and frees them after they have been used. */
    private void drain(Consumer<ResidentRows> use) {
        ResidentRows sorted = RadixSort.sort(stretches, tasks);
        RecordList old = records;
        records = new RecordList(account);
        stretches = new ArrayList<>();
        last = null;
        size = 0;
        use.accept(sorted);
        old.release();
        countSorting();
    }

    private void dropSurplus() {
        bounds.clear();
        drain(this::keepWanted);
        screen.expect(bounds.size(), account.pool().threadShare() / 4);
        fullRows = (long) size + Math.max(size, Math.min(LARGEST_SURPLUS, FIRST_SURPLUS + drops++));
        fullBytes = records.revocableBytes() + Math.max(records.revocableBytes(), SURPLUS_BYTES);
    }

    private void keepWanted(ResidentRows sorted) {
        Slice partition = new Slice();
        Slice before = new Slice();
        long inPartition = 0;
        for (int i = 0; i < sorted.size(); i++) {
            inPartition = sorted.partitionKey(i, partition).sameBytes(before) ? inPartition + 1 : 1;
            sorted.partitionKey(i, before);
            if (inPartition <= wanted) {
                note(records.copy(sorted.page(i), sorted.place(i)), 0);
            }
            if (inPartition == wanted) {
                bounds.add(sorted.page(i), sorted.place(i));
                if (topBound != null) {
                    topBound.tighten(sorted.key(i, partition));
                }
            }
        }
    }

    @Override
    public long revocableBytes() {
        return records.revocableBytes() + (long) RadixSort.BYTES_FOR_A_ROW * size;
    }

    @Override
    public void spill() {
        if (size == 0) {
            return;
        }
        spilledRows += size;
        drain(sorted -> {
            SortedRun run = new SortedRun(account);
            for (int i = 0; i < sorted.size(); i++) {
                if (i % SortedInput.PREFETCHED_ROWS == 0) {
                    sorted.prefetch(i, i + SortedInput.PREFETCHED_ROWS);
                }
                run.add(sorted.page(i), sorted.place(i));
            }
            runs.add(run.finish());
        });
    }

    /** Sorts the rows of all drivers, in memory if they fit there. The buffers are used up. */
    static SortedRows sort(List<SortBuffer> buffers, Account account, Tasks tasks) {
        checkRows(buffers.stream()
                .mapToLong(buffer -> buffer.spilledRows + buffer.size)
                .sum());
        if (buffers.stream().anyMatch(buffer -> !buffer.runs.isEmpty())
                || !account.tryPin(
                        buffers.stream().mapToLong(SortBuffer::revocableBytes).sum())) {
            tasks.forEach(buffers.size(), i -> buffers.get(i).spill());
            List<SortedRun> runs =
                    buffers.stream().flatMap(buffer -> buffer.runs.stream()).toList();
            return new MergedRows(RunMerger.merge(runs, account, tasks));
        }
        buffers.forEach(SortBuffer::countSorting);
        ResidentRows sorted = RadixSort.sort(
                buffers.stream()
                        .flatMap(buffer -> buffer.stretches.stream())
                        .sorted(Comparator.comparingInt(stretch -> stretch.morsel))
                        .toList(),
                tasks);
        long scratch = (long) (RadixSort.BYTES_FOR_A_ROW - Long.BYTES) * sorted.size();
        account.hold(-scratch);
        account.pin(-scratch);
        return sorted;
    }

    void release() {
        records.release();
    }

    private static void checkRows(long rows) {
        if (rows > MAX_ROWS) {
            throw new SinterException(
                    MEMORY_BUDGET_EXCEEDED, "A sort takes at most " + MAX_ROWS + " rows. Filter them first.");
        }
    }
}
