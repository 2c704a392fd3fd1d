package dev.sinter.engine.execute;

import dev.sinter.SinterException;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.runtime.RunKeys;
import dev.sinter.spi.format.Table;
import dev.sinter.spi.memory.MemoryProvider;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One execution of a statement, or a branch of it that can be stopped by itself: its threads, its tables, its memory
 * budget, and the objects that its pipelines share. Thread-safe.
 */
public final class Run implements AutoCloseable {
    /** What a {@code Sinter} lends to each run. */
    public record Resources(
            Executor executor, int threads, MemoryProvider memory, long memoryBudget, long timeoutNanos) {}

    /** What the scans of one table have read. */
    public record ScanCounters(LongAdder rows, LongAdder bytes) {}

    /** What all branches of a run have in common. It is also the monitor on which they wait. */
    private record Shared(
            Resources resources,
            long startNanos,
            Map<String, Table> tables,
            MemoryBudget budget,
            Map<Environment.Key<?>, Object> values,
            Map<String, ScanCounters> scans) {}

    private final Shared shared;
    private final @Nullable Run parent;
    private final List<Run> branches = new ArrayList<>();
    private final Set<Thread> working = new HashSet<>();
    private int forked;
    private volatile @Nullable Throwable stopped;

    public Run(Resources resources, Map<String, Table> tables) {
        this(
                new Shared(
                        resources,
                        System.nanoTime(),
                        tables,
                        new MemoryBudget(resources.memoryBudget()),
                        new ConcurrentHashMap<>(),
                        new ConcurrentHashMap<>()),
                null);
        long start = ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now());
        put(RunKeys.START, () -> start);
        put(Progress.KEY, new Progress(share -> {}));
        put(RunKeys.SEEDS, () -> ThreadLocalRandom.current().nextLong());
    }

    private Run(Shared shared, @Nullable Run parent) {
        this.shared = shared;
        this.parent = parent;
    }

    /** Returns a part of this run that stops when this does, and that can also be closed alone. */
    Run newBranch() {
        synchronized (shared) {
            check();
            Run branch = new Run(shared, this);
            branches.add(branch);
            return branch;
        }
    }

    public int threads() {
        return shared.resources.threads();
    }

    public MemoryProvider memory() {
        return shared.resources.memory();
    }

    public MemoryBudget budget() {
        return shared.budget;
    }

    public Table table(String key) {
        return Objects.requireNonNull(shared.tables.get(key));
    }

    public <T> void put(Environment.Key<T> key, T value) {
        shared.values.put(key, value);
    }

    public <T> T get(Environment.Key<T> key) {
        return key.type().cast(Objects.requireNonNull(shared.values.get(key), "nothing was put under this key"));
    }

    ScanCounters scanCounters(String table) {
        return shared.scans.computeIfAbsent(table, key -> new ScanCounters(new LongAdder(), new LongAdder()));
    }

    /** Returns a live view of what has been read, by table. */
    public Map<String, ScanCounters> scans() {
        return Collections.unmodifiableMap(shared.scans);
    }

    /** Throws if the run has been stopped or has timed out, or this thread is interrupted. Long loops call it now and then. */
    public void check() {
        if (Thread.currentThread().isInterrupted()) {
            stop(cancellation("its thread was interrupted"));
        }
        if (nanosLeft() <= 0) {
            stop(cancellation("it passed its timeout of "
                    + Duration.ofNanos(shared.resources.timeoutNanos()).toMillis() + " ms"));
        }
        Throwable reason = stopped;
        if (reason != null) {
            throw rethrown(reason);
        }
    }

    private long nanosLeft() {
        long timeout = shared.resources.timeoutNanos();
        return timeout == Long.MAX_VALUE ? timeout : timeout - (System.nanoTime() - shared.startNanos);
    }

    public static SinterException cancellation(String reason) {
        return new SinterException(
                "QUERY_CANCELLED", "The query was stopped, as " + reason + ". Run it again to get its rows.");
    }

    /** Throws an error, or returns an unchecked exception for the caller to throw. */
    public static RuntimeException rethrown(Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        }
        return (RuntimeException) failure;
    }

    /** Has every thread of this branch throw {@code reason} at its next check, unless it is stopped already. */
    public void stop(Throwable reason) {
        synchronized (shared) {
            Deque<Run> pending = new ArrayDeque<>(List.of(this));
            while (!pending.isEmpty()) {
                Run run = pending.pop();
                if (run.stopped == null) {
                    run.stopped = reason;
                    pending.addAll(run.branches);
                }
            }
            shared.notifyAll();
        }
    }

    Object monitor() {
        return shared;
    }

    /** Waits for a condition that changes only under the {@link #monitor}, or throws if the run stops first. */
    void await(BooleanSupplier condition) {
        synchronized (shared) {
            for (check(); !condition.getAsBoolean(); check()) {
                try {
                    shared.wait(Math.max(0, TimeUnit.NANOSECONDS.toMillis(nanosLeft())) + 1);
                } catch (InterruptedException interrupt) {
                    Thread.currentThread().interrupt();
                }
            }
        }
    }

    /** Starts a task on another thread. If it throws, the branch stops for that reason. */
    void fork(Runnable task) {
        countTask(1);
        try {
            shared.resources.executor().execute(() -> runCounted(task));
        } catch (RuntimeException | Error refused) {
            stop(refused instanceof RejectedExecutionException ? cancellation("its Sinter was closed") : refused);
            countTask(-1);
        }
    }

    private void runCounted(Runnable task) {
        try {
            markWorking(true);
            task.run();
        } catch (RuntimeException | Error failure) {
            stop(failure);
        } finally {
            markWorking(false);
            countTask(-1);
        }
    }

    /** Does work on the calling thread that {@link #close} will wait for. If it throws, the branch stops. */
    public void attend(Runnable task) {
        countTask(1);
        runCounted(() -> {
            check();
            task.run();
        });
        check();
    }

    /** Runs copies of a task at once, one of them on this thread, and throws the first failure once all have ended. */
    public void inParallel(int copies, Runnable task) {
        try (Run branch = newBranch()) {
            Runnable guarded = () -> {
                try {
                    task.run();
                } catch (RuntimeException | Error failure) {
                    stop(failure);
                }
            };
            for (int i = 1; i < copies; i++) {
                branch.fork(guarded);
            }
            guarded.run();
            branch.await(() -> branch.forked == 0);
        }
        check();
    }

    private void countTask(int change) {
        synchronized (shared) {
            for (Run run = this; run != null; run = run.parent) {
                run.forked += change;
            }
            shared.notifyAll();
        }
    }

    private void markWorking(boolean starts) {
        synchronized (shared) {
            for (Run run = this; run != null; run = run.parent) {
                if (starts) {
                    run.working.add(Thread.currentThread());
                } else {
                    run.working.remove(Thread.currentThread());
                }
            }
        }
    }

    /** Stops the branch and waits for its tasks, unless one of them is the caller. */
    @Override
    public void close() {
        boolean interrupted = false;
        synchronized (shared) {
            if (stopped == null) {
                stop(cancellation("its result was closed"));
            }
            while (forked > 0 && !working.contains(Thread.currentThread())) {
                try {
                    shared.wait();
                } catch (InterruptedException interrupt) {
                    interrupted = true;
                }
            }
            if (parent != null) {
                parent.branches.remove(this);
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
