package dev.sinter.engine.execute.memory;

import static dev.sinter.ErrorCondition.MEMORY_BUDGET_EXCEEDED;

import dev.sinter.SinterException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** What one operator holds in a run: its part of the pool, and its spill file. Thread-safe. */
public final class Account implements LongConsumer {
    /** Is told what an account does. */
    public interface Listener {
        void held(long bytes);

        void spilled(long bytes);
    }

    private final MemoryPool pool;
    private final String operator;
    private final Listener listener;
    private final Consumer<Account> onClose;
    private final AtomicLong held = new AtomicLong();
    private final AtomicLong pinned = new AtomicLong();
    private final AtomicLong unspillable = new AtomicLong();
    private @Nullable SpillFile file;

    /** Opens the account of an operator that messages call by a name, such as {@code "GROUP BY"}. */
    public Account(MemoryPool pool, String operator, Listener listener, Consumer<Account> onClose) {
        this.pool = pool;
        this.operator = operator;
        this.listener = listener;
        this.onClose = onClose;
    }

    public MemoryPool pool() {
        return pool;
    }

    /** Counts bytes that can be spilled or are few, or takes them off if negative. */
    public void hold(long bytes) {
        held.addAndGet(bytes);
        listener.held(bytes);
        pool.add(bytes);
    }

    /** Counts bytes that cannot be spilled, before they are allocated, and throws if the pool cannot give them. */
    @Override
    public void accept(long bytes) {
        hold(bytes);
        pin(bytes);
        if (pool.refuses(unspillable.addAndGet(bytes)) && bytes > 0) {
            throw new SinterException(
                    MEMORY_BUDGET_EXCEEDED,
                    operator + " needs more than the memory budget of " + pool.limit()
                            + " bytes, for a state that cannot be spilled. Keep fewer rows or columns in it,"
                            + " or raise Sinter.Builder.memoryBudget and the heap.");
        }
    }

    /** Says that some bytes will not be given back on demand or, if negative, that they are no longer kept so. */
    public void pin(long bytes) {
        pinned.addAndGet(bytes);
        pool.addPinned(bytes);
    }

    /** Pins bytes if that leaves enough for others, and returns whether it did. */
    public boolean tryPin(long bytes) {
        boolean fits = bytes <= pool.pinnableBytes();
        if (fits) {
            pin(bytes);
        }
        return fits;
    }

    /** Returns an array of a size, which is a page of the pool if it is as large as those. */
    byte[] allocate(int bytes) {
        byte[] array = bytes == pool.pageBytes() ? pool.pages().take() : new byte[bytes];
        hold(bytes);
        return array;
    }

    /** Takes back an array that nothing will read again. */
    void free(byte[] array) {
        hold(-array.length);
        if (array.length == pool.pageBytes()) {
            pool.pages().giveBack(array);
        }
    }

    SpillFile.Extent spill(byte[] bytes, int length) {
        SpillFile.Extent extent = file().write(bytes, length);
        listener.spilled(length);
        return extent;
    }

    private synchronized SpillFile file() {
        if (file == null) {
            file = pool.spillFolder().newFile(operator);
        }
        return file;
    }

    /** Gives back all that the operator holds. Pages that it has not freed are left to the collector. */
    public synchronized void close() {
        hold(-held.get());
        pin(-pinned.get());
        onClose.accept(this);
        SpillFile open = file;
        file = null;
        if (open != null) {
            open.close();
        }
    }
}
