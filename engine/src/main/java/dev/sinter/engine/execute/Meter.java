package dev.sinter.engine.execute;

import dev.sinter.engine.execute.memory.Account;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one operator has done in a run. Thread-safe. */
public final class Meter implements Account.Listener {
    /**
     * Names the meter of one operator in every run.
     *
     * @param name what a message calls the operator, such as {@code "GROUP BY"}
     */
    public record Key(int operator, String name) {}

    private final LongAdder rows = new LongAdder();
    private final LongAdder nanos = new LongAdder();
    private final LongAdder bytesRead = new LongAdder();
    private final LongAdder bytesSpilled = new LongAdder();
    private final AtomicLong heldBytes = new AtomicLong();
    private final AtomicLong peakBytes = new AtomicLong();

    public void addRows(long count) {
        rows.add(count);
    }

    public void addNanos(long count) {
        nanos.add(count);
    }

    public void addBytesRead(long count) {
        bytesRead.add(count);
    }

    @Override
    public void held(long bytes) {
        peakBytes.accumulateAndGet(heldBytes.addAndGet(bytes), Math::max);
    }

    @Override
    public void spilled(long bytes) {
        bytesSpilled.add(bytes);
    }

    /** Does work of the operator's that lies outside generated code. */
    public void time(Runnable work) {
        long start = System.nanoTime();
        work.run();
        nanos.add(System.nanoTime() - start);
    }

    /** As {@link #time}, for work with a result. */
    public <T extends @Nullable Object> T timed(Supplier<T> work) {
        long start = System.nanoTime();
        T result = work.get();
        nanos.add(System.nanoTime() - start);
        return result;
    }

    /** Returns how many rows it gave. Only code that is compiled for profiling counts them. */
    public long rows() {
        return rows.sum();
    }

    public long nanos() {
        return nanos.sum();
    }

    public long bytesRead() {
        return bytesRead.sum();
    }

    public long bytesSpilled() {
        return bytesSpilled.sum();
    }

    public long peakBytes() {
        return peakBytes.get();
    }
}
