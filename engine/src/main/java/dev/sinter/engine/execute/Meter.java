package dev.sinter.engine.execute;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;

/** What one operator has done in a run. Thread-safe. */
public final class Meter {
    /**
     * Names the meter of one operator in every run.
     *
     * @param name what a message calls the operator, such as {@code "GROUP BY"}
     */
    public record Key(int operator, String name) {}

    private final LongAdder rows = new LongAdder();
    private final LongAdder nanos = new LongAdder();
    private final LongAdder bytesRead = new LongAdder();
    private final AtomicLong heldBytes = new AtomicLong();
    private final AtomicLong peakBytes = new AtomicLong();

    void addRows(long count) {
        rows.add(count);
    }

    void addNanos(long count) {
        nanos.add(count);
    }

    void addBytesRead(long count) {
        bytesRead.add(count);
    }

    void hold(long bytes) {
        peakBytes.accumulateAndGet(heldBytes.addAndGet(bytes), Math::max);
    }

    /** Does work of the operator's that lies outside generated code. */
    public <T> T time(Supplier<T> work) {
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

    public long peakBytes() {
        return peakBytes.get();
    }
}
