package dev.sinter.engine.runtime;

import static dev.sinter.ErrorCondition.QUERY_CANCELLED;

import dev.sinter.SinterException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The flag by which the compiling or the run of a statement is told to stop. A timer, or whoever closes the work, sets
 * it, and all that can take long calls {@link #check}. Thread-safe.
 */
public final class Cancellation {

    /** The key under which generated code finds the flag of its run. */
    public static final Environment.Key<Cancellation> KEY = new Environment.Key<>(Cancellation.class);

    private static final int LARGE_BYTES = 1 << 16;

    private volatile @Nullable Throwable reason;
    private @Nullable Thread interruptible;
    private final List<Cancellation> children = new ArrayList<>(0);
    private final @Nullable Deadline deadline;

    public Cancellation() {
        this(null);
    }

    /** Makes a flag whose checks also read the clock, for work that is too brief to be worth a timer. */
    public Cancellation(@Nullable Deadline deadline) {
        this.deadline = deadline;
    }

    /** Returns the error of a statement that was stopped, as in {@code because("its result was closed")}. */
    public static SinterException because(String cause) {
        return new SinterException(
                QUERY_CANCELLED, "The query was stopped, as " + cause + ". Run it again to get its rows.");
    }

    /** Has every later check throw {@code failure}, unless another came first. It works on a full heap. */
    public synchronized void cancel(Throwable failure) {
        if (reason == null) {
            reason = failure;
            if (interruptible != null) {
                interruptible.interrupt();
            }
            for (int i = 0; i < children.size(); i++) {
                children.get(i).cancel(failure);
            }
        }
    }

    /** Returns a flag that is set when this one is, and that can also be set alone. */
    public synchronized Cancellation newChild() {
        Cancellation child = new Cancellation();
        child.reason = reason;
        children.add(child);
        return child;
    }

    /** Forgets a child whose work has ended. */
    public synchronized void remove(Cancellation child) {
        children.remove(child);
    }

    public @Nullable Throwable reason() {
        return reason;
    }

    /** Throws if the work is cancelled or this thread is interrupted. Without a deadline, it reads only flags. */
    public void check() {
        if (reason != null || Thread.currentThread().isInterrupted()) {
            throw failure();
        }
        if (deadline != null) {
            deadline.check();
        }
    }

    /** Does work that does not know of this flag, such as a format's. Cancelling interrupts it. One thread at a time. */
    public <T> T interrupting(Supplier<T> work) {
        synchronized (this) {
            check();
            interruptible = Thread.currentThread();
        }
        try {
            return work.get();
        } finally {
            synchronized (this) {
                interruptible = null;
            }
            if (reason != null) {
                Thread.interrupted(); // The interrupt was this flag's, and must not reach the caller.
                check();
            }
        }
    }

    /** Checks before work on a value, if that is large enough for the work to take long. */
    public void checkBefore(Slice value) {
        if (value.length() > LARGE_BYTES) {
            check();
        }
    }

    private RuntimeException failure() {
        Throwable known = reason;
        return known == null ? because("its thread was interrupted") : Throwables.rethrow(known);
    }
}
