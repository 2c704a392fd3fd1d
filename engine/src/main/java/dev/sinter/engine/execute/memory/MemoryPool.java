package dev.sinter.engine.execute.memory;

import dev.sinter.spi.memory.MemoryProvider;
import dev.sinter.spi.memory.PagePool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The bytes that all runs of a {@code Sinter} may hold together. Taking them never waits. Most are <em>revocable</em>:
 * their holder spills them when the pool {@linkplain #asksBack asks}. The rest are <em>pinned</em>. Thread-safe.
 */
public final class MemoryPool {
    public static final int LARGEST_PAGE = 1 << 16;

    private static final int SMALLEST_PAGE = 1 << 10;
    private static final int MAX_IDLE_PAGES = 1 << 13;

    /** Each thread may have a page open in each of some dozens of partitions, for a few operators at once. */
    private static final int PAGES_FOR_A_THREAD = 512;

    /** What compiled statements and the JVM's own objects take of a small heap. */
    private static final long BASE_HEAP = 32 << 20;

    /** An operator may hold this much that it cannot spill, however small the pool is. */
    private static final long MIN_UNSPILLABLE = 1 << 20;

    private volatile long limit;
    private @Nullable LongUnaryOperator lender;
    private final int threads;
    private final int pageBytes;
    private final PagePool pages;
    private final SpillFolder spillFolder;
    private final AtomicLong used = new AtomicLong();
    private final AtomicLong pinned = new AtomicLong();
    private final AtomicInteger workingRuns = new AtomicInteger();

    public MemoryPool(long limit, int threads, MemoryProvider memory, SpillFolder spillFolder) {
        this.limit = limit;
        this.threads = threads;
        this.pageBytes = (int) Long.highestOneBit(
                Math.max(SMALLEST_PAGE, Math.min(LARGEST_PAGE, limit / PAGES_FOR_A_THREAD / threads)));
        this.pages = memory.newPagePool(pageBytes, (int) Math.min(MAX_IDLE_PAGES, limit / pageBytes));
        this.spillFolder = spillFolder;
    }

    /** Has the limit be whatever a lender answers to the bytes in use, for a pool of one thread. */
    public MemoryPool borrowing(LongUnaryOperator from) {
        lender = from;
        return this;
    }

    public static long defaultLimit() {
        long heap = Runtime.getRuntime().maxMemory();
        return Math.max(heap / 4, (heap - BASE_HEAP) / 2);
    }

    /** Notes that a run starts or stops working. Those that work have equal shares. */
    public void countWorkingRun(int change) {
        workingRuns.addAndGet(change);
    }

    public int pageBytes() {
        return pageBytes;
    }

    public boolean isFull() {
        return used.get() > limit;
    }

    /** Returns whether operators that wait for their next input should make room for those that work. */
    public boolean isNearlyFull() {
        return used.get() > limit - limit / 4;
    }

    /** Returns whether a thread should spill what it holds of one operator. Too little is not worth a file. */
    public boolean asksBack(LongSupplier revocableBytes) {
        return isFull() && revocableBytes.getAsLong() > limit / 8 / threads / runs();
    }

    /** Returns how much one thread of an operator may use as its work space. */
    public long threadShare() {
        return Math.max(limit - pinned.get(), limit / 4) / 4 / threads / runs();
    }

    /** Returns how much one operator may pin. It is never all that is left, so that the next can have some too. */
    public long pinnableBytes() {
        return Math.max(0, limit - pinned.get()) / (1 + runs());
    }

    private int runs() {
        return Math.max(1, workingRuns.get());
    }

    long limit() {
        return limit;
    }

    /** Returns whether an operator that holds so much that it cannot spill has more than the pool can give. */
    boolean refuses(long unspillable) {
        return unspillable > Math.max(MIN_UNSPILLABLE, limit / 8) && pinned.get() > limit;
    }

    void add(long bytes) {
        long now = used.addAndGet(bytes);
        if (lender != null) {
            limit = lender.applyAsLong(now);
        }
        if (bytes > 0) {
            pages.trim((limit - now) / pageBytes);
        }
    }

    void addPinned(long bytes) {
        pinned.addAndGet(bytes);
    }

    PagePool pages() {
        return pages;
    }

    SpillFolder spillFolder() {
        return spillFolder;
    }
}
