package dev.sinter.engine.execute;

import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.runtime.RunKeys;
import dev.sinter.spi.format.Table;
import dev.sinter.spi.memory.MemoryProvider;
import dev.sinter.spi.memory.RowBuffer;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One execution of a statement, or a branch of it that can be stopped by itself: its threads, its tables, its memory
 * budget, and the objects that its pipelines share. Thread-safe.
 */
public final class Run implements AutoCloseable, Environment {
    /** The key under which generated code finds its run. */
    public static final Key<Run> KEY = new Key<>(Run.class);

    /** Only {@link #stop} wakes those who wait, so they also look at the flag this often. */
    private static final long LONGEST_WAIT_MILLIS = 1000;

    /** What a {@code Sinter} lends to each run. */
    public record Resources(Executor executor, int threads, MemoryProvider memory, long memoryBudget) {}

    /**
     * What all branches of a run have in common. It is also the monitor on which they wait.
     *
     * @param branches those that are open, each after its parent
     */
    private record Shared(
            Resources resources,
            List<Run> branches,
            Map<String, Table> tables,
            MemoryBudget budget,
            Map<Environment.Key<?>, Object> values,
            Map<Integer, Meter> meters) {}

    private final Shared shared;
    private final @Nullable Run parent;
    private final int seedShift;
    private final Cancellation cancellation = new Cancellation();
    private final Set<Thread> working = new HashSet<>();
    private int forked;

    public Run(Resources resources, Map<String, Table> tables) {
        this(
                new Shared(
                        resources,
                        new ArrayList<>(),
                        tables,
                        new MemoryBudget(resources.memoryBudget()),
                        new ConcurrentHashMap<>(),
                        new ConcurrentHashMap<>()),
                null,
                0);
        long start = ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now());
        put(RunKeys.START, () -> start);
        put(Progress.KEY, new Progress(share -> {}));
        put(RunKeys.SEEDS, () -> ThreadLocalRandom.current().nextLong());
    }

    private Run(Shared shared, @Nullable Run parent, int seedShift) {
        this.seedShift = seedShift;
        this.shared = shared;
        this.parent = parent;
    }

    /** Returns a part of this run that stops when this does, and that can also be closed alone. */
    Run newBranch() {
        return newBranch(0);
    }

    /** Returns a branch in which seeded random functions start from a seed that is greater by {@code shift}. */
    Run newBranch(int shift) {
        synchronized (shared) {
            check();
            Run branch = new Run(shared, this, seedShift + shift);
            shared.branches.add(branch);
            return branch;
        }
    }

    int seedShift() {
        return seedShift;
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

    @Override
    public <T> T get(Key<T> key) {
        Object value = key.equals(Cancellation.KEY) ? cancellation : key.equals(KEY) ? this : shared.values.get(key);
        return key.type().cast(Objects.requireNonNull(value, "nothing was put under this key"));
    }

    @Override
    public RowBuffer newBuffer() {
        return memory().newBuffer();
    }

    public Meter meter(Meter.Key key) {
        return shared.meters.computeIfAbsent(key.operator(), absent -> new Meter());
    }

    /** Returns a live view of what the operators have done. */
    public Collection<Meter> meters() {
        return Collections.unmodifiableCollection(shared.meters.values());
    }

    /** Returns a new account of the memory that an operator holds. */
    public MemoryBudget.Account account(Meter.Key key) {
        return budget().account(key.name(), meter(key));
    }

    /** Returns the flag that is set when this branch stops. */
    public Cancellation cancellation() {
        return cancellation;
    }

    /** Throws if the run has been stopped, or this thread is interrupted. Long loops call it. */
    public void check() {
        cancellation.check();
    }

    /**
     * Has every thread of this branch throw {@code reason} at its next check, unless it is stopped already. This
     * allocates nothing, as the reason may be a full heap.
     */
    public void stop(Throwable reason) {
        synchronized (shared) {
            cancellation.cancel(reason);
            for (int i = 0; i < shared.branches.size(); i++) {
                Run branch = shared.branches.get(i);
                Throwable inherited =
                        Objects.requireNonNull(branch.parent).cancellation.reason();
                if (inherited != null) {
                    branch.cancellation.cancel(inherited);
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
                    shared.wait(LONGEST_WAIT_MILLIS);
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
            countTask(-1);
            stop(
                    refused instanceof RejectedExecutionException
                            ? Cancellation.because("its Sinter was closed")
                            : refused);
        }
    }

    private void runCounted(Runnable task) {
        try {
            markWorking(true);
            task.run();
        } catch (Throwable failure) {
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

    /**
     * Runs copies of a task at once, one of them on this thread. It returns only if each has returned, and otherwise
     * throws the first failure once all have ended.
     */
    public void inParallel(int copies, Runnable task) {
        AtomicInteger unfinished = new AtomicInteger(Math.max(1, copies));
        Runnable reporting = () -> {
            try {
                task.run();
                unfinished.decrementAndGet();
            } catch (Throwable failure) {
                stop(failure);
            }
        };
        try (Run branch = newBranch()) {
            try {
                for (int i = 1; i < copies; i++) {
                    branch.fork(reporting);
                }
                branch.check();
                reporting.run();
                branch.await(() -> unfinished.get() == 0);
            } catch (Throwable failure) {
                // The copies heed this run and not the branch, and closing waits for them.
                stop(failure);
            }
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
            if (cancellation.reason() == null) {
                stop(Cancellation.because("its result was closed"));
            }
            while (forked > 0 && !working.contains(Thread.currentThread())) {
                try {
                    shared.wait();
                } catch (InterruptedException interrupt) {
                    interrupted = true;
                }
            }
            if (parent != null) {
                shared.branches.remove(this);
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
