package dev.sinter.engine.runtime;

import java.util.concurrent.TimeUnit;

/** The time by which one call of an evaluator must end. It serves one thread at a time. */
public final class Deadline {
    private final long timeoutNanos;
    private long startNanos;

    public Deadline(long timeoutNanos) {
        this.timeoutNanos = timeoutNanos;
    }

    public void start() {
        startNanos = System.nanoTime();
    }

    /** Leaves some time out of the count. */
    public void extend(long nanos) {
        startNanos += nanos;
    }

    void check() {
        if (System.nanoTime() - startNanos > timeoutNanos) {
            throw Cancellation.because(
                    "it passed its timeout of " + TimeUnit.NANOSECONDS.toMillis(timeoutNanos) + " ms");
        }
    }
}
