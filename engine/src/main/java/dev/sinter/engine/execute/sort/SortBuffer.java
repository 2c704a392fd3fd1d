package dev.sinter.engine.execute.sort;

import dev.sinter.SinterException;
import dev.sinter.engine.execute.MemoryBudget;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.runtime.Slice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.LongConsumer;

/**
 * The rows that one thread has read for a sort. If only the first so many of each partition are wanted, it sorts and drops
 * the rest each time that its rows have about doubled, and turns away any row that cannot be among them.
 */
public final class SortBuffer {
    /** The key under which a pipeline finds its buffer. */
    public static final Environment.Key<SortBuffer> KEY = new Environment.Key<>(SortBuffer.class);

    private static final int MOST_ROWS = 1 << 30;
    private static final int LEAST_SURPLUS = 256;

    /** Consecutive rows of a buffer that came from one morsel. */
    private record Stretch(int morsel, SortBuffer buffer, int from, int to) {}

    private final Run run;
    private final long wanted;
    private final IntSupplier morsel;
    private final LongConsumer reserve;
    private final OrderKey key = new OrderKey();
    private final List<Stretch> stretches = new ArrayList<>();
    private Records records;
    private long[] addresses = {};
    private int size;
    private int currentMorsel;
    private PartitionBounds bounds;

    /** The size at which the surplus is dropped next. */
    private long full;

    /**
     * Creates an empty buffer.
     *
     * @param morsel tells the place in the input of the rows that are being added, and never goes down
     */
    SortBuffer(Run run, long wanted, IntSupplier morsel, LongConsumer reserve) {
        this.run = run;
        this.wanted = wanted;
        this.morsel = morsel;
        this.reserve = reserve;
        this.records = new Records(reserve);
        this.bounds = new PartitionBounds(records);
        this.full = wanted >= MOST_ROWS ? Long.MAX_VALUE : doubled(wanted);
    }

    /** Returns where the next row's key is to be built. */
    public OrderKey key() {
        return key;
    }

    /** Ends the key, and returns whether its row should be added. */
    public boolean admits() {
        if (wanted >= MOST_ROWS) {
            return true;
        }
        // Dropping rows mixes the morsels, so the key itself must tell which of two equal rows came first.
        key.add(morsel.getAsInt());
        return bounds.admits(key);
    }

    /** Adds a row with the key that was just admitted. */
    public void add(byte[] row, int length) {
        if (morsel.getAsInt() != currentMorsel && wanted >= MOST_ROWS) {
            endStretch();
            currentMorsel = morsel.getAsInt();
        }
        if (size == addresses.length) {
            int capacity = checkRows(size + Math.max(16L, Math.min(size, MOST_ROWS - size)));
            reserve.accept((long) Long.BYTES * (capacity - size));
            addresses = Arrays.copyOf(addresses, capacity);
        }
        addresses[size++] = records.add(key, row, length);
        if (size >= full) {
            dropSurplus();
        }
    }

    private void endStretch() {
        int from = stretches.isEmpty() ? 0 : stretches.get(stretches.size() - 1).to;
        stretches.add(new Stretch(currentMorsel, this, from, size));
    }

    private void dropSurplus() {
        RadixSort.sort(run, 1, records, addresses, size, reserve);
        Records kept = new Records(reserve);
        bounds = new PartitionBounds(kept);
        Slice partition = new Slice();
        Slice before = new Slice();
        int count = 0;
        long inPartition = 0;
        for (int i = 0; i < size; i++) {
            records.partitionKey(addresses[i], partition);
            inPartition = i > 0 && partition.sameBytes(before) ? inPartition + 1 : 1;
            records.partitionKey(addresses[i], before);
            if (inPartition <= wanted) {
                addresses[count] = kept.add(records, addresses[i]);
                if (inPartition == wanted) {
                    bounds.add(addresses[count]);
                }
                count++;
            }
        }
        records.release();
        records = kept;
        size = count;
        full = doubled(size);
    }

    private static long doubled(long rows) {
        return rows + Math.max(rows, LEAST_SURPLUS);
    }

    /** Sorts the rows of all threads, which were put back in the order of the input. The buffers are used up. */
    static SortedRows sort(Run run, List<SortBuffer> buffers, LongConsumer reserve) {
        int size = checkRows(buffers.stream().mapToLong(buffer -> buffer.size).sum());
        Records records = new Records(reserve);
        records.take((long) Long.BYTES * size);
        long[] addresses = new long[size];
        List<Stretch> stretches = new ArrayList<>();
        for (SortBuffer buffer : buffers) {
            long shift = records.adopt(buffer.records);
            for (int i = 0; i < buffer.size; i++) {
                buffer.addresses[i] += shift;
            }
            buffer.endStretch();
            stretches.addAll(buffer.stretches);
        }
        stretches.sort(Comparator.comparingInt(Stretch::morsel));
        int filled = 0;
        for (Stretch stretch : stretches) {
            System.arraycopy(stretch.buffer.addresses, stretch.from, addresses, filled, stretch.to - stretch.from);
            filled += stretch.to - stretch.from;
        }
        for (SortBuffer buffer : buffers) {
            reserve.accept((long) -Long.BYTES * buffer.addresses.length);
            buffer.addresses = new long[0];
        }
        RadixSort.sort(run, run.threads(), records, addresses, size, reserve);
        return new SortedRows(records, addresses, size);
    }

    private static int checkRows(long rows) {
        if (rows > MOST_ROWS) {
            throw new SinterException(
                    MemoryBudget.CONDITION, "A sort holds at most " + MOST_ROWS + " rows. Filter them first.");
        }
        return (int) rows;
    }
}
