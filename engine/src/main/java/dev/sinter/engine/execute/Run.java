package dev.sinter.engine.execute;

import dev.sinter.engine.execute.memory.Account;
import dev.sinter.engine.execute.memory.MemoryPool;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.runtime.IdRanges;
import dev.sinter.engine.runtime.RunKeys;
import dev.sinter.spi.format.Table;
import dev.sinter.spi.memory.MemoryProvider;
import dev.sinter.spi.memory.RowBuffer;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;

/** One execution of a statement: its tables, its memory, and the objects that its pipelines share. Thread-safe. */
public final class Run implements AutoCloseable, Environment {
    /** The key under which generated code finds its run. */
    public static final Key<Run> KEY = new Key<>(Run.class);

    /** What a {@code Sinter} lends to each run. */
    public record Resources(ThreadPool threadPool, int threads, MemoryProvider memory, MemoryPool pool) {}

    private final Resources resources;
    private final Map<String, Table> tables;
    private final Cancellation cancellation = new Cancellation();
    private final Map<Key<?>, Object> values = new ConcurrentHashMap<>();
    private final Map<Integer, Meter> meters = new ConcurrentHashMap<>();
    private final Set<Account> accounts = ConcurrentHashMap.newKeySet();
    private final Account buffers;
    private final List<Runnable> closers = new ArrayList<>();
    private final List<Thread> working = new ArrayList<>();
    private boolean closed;

    public Run(Resources resources, Map<String, Table> tables) {
        this.resources = resources;
        this.tables = tables;
        this.buffers = newAccount("A buffer", new Meter());
        long start = ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now());
        put(KEY, this);
        put(Cancellation.KEY, cancellation);
        put(RunKeys.START, () -> start);
        put(Progress.KEY, new Progress(share -> {}));
        put(RunKeys.ID_RANGES, new IdRanges());
        put(RunKeys.SEEDS, () -> ThreadLocalRandom.current().nextLong());
    }

    public int threads() {
        return resources.threads();
    }

    ThreadPool threadPool() {
        return resources.threadPool();
    }

    public MemoryProvider memory() {
        return resources.memory();
    }

    public MemoryPool pool() {
        return resources.pool();
    }

    public Table table(String key) {
        return Objects.requireNonNull(tables.get(key));
    }

    public <T> void put(Key<T> key, T value) {
        values.put(key, value);
    }

    @Override
    public <T> T get(Key<T> key) {
        return key.type().cast(Objects.requireNonNull(values.get(key), "nothing was put under this key"));
    }

    @Override
    public RowBuffer newBuffer() {
        return memory().newBuffer();
    }

    public Meter meter(Meter.Key key) {
        return meters.computeIfAbsent(key.operator(), absent -> new Meter());
    }

    /** Returns a live view of what the operators have done. */
    public Collection<Meter> meters() {
        return Collections.unmodifiableCollection(meters.values());
    }

    /** Returns a new account of what an operator holds. It is closed with the run at the latest. */
    public Account newAccount(Meter.Key key) {
        return newAccount(key.name(), meter(key));
    }

    private Account newAccount(String operator, Meter meter) {
        Account account = new Account(pool(), operator, meter, accounts::remove);
        accounts.add(account);
        return account;
    }

    /** Returns the account of rows that are on their way, and belong to no operator. */
    public Account buffers() {
        return buffers;
    }

    /** Returns the flag that is set when this run stops. */
    public Cancellation cancellation() {
        return cancellation;
    }

    /** Throws if the run has been stopped, or this thread is interrupted. Long loops call it. */
    public void check() {
        cancellation.check();
    }

    /**
     * Has every thread of this run throw {@code reason} at its next check, unless it is stopped already. This allocates
     * nothing, as the reason may be a full heap.
     */
    public void stop(Throwable reason) {
        cancellation.cancel(reason);
    }

    /** Does work on the calling thread that {@link #close} will wait for. If it throws, the run stops. */
    public void attend(Runnable task) {
        try {
            if (enter()) {
                task.run();
            }
        } catch (Throwable failure) {
            stop(failure);
        } finally {
            leave();
        }
        check();
    }

    /** Notes that this thread works for the run, unless that has stopped. {@link #leave} must follow in any case. */
    synchronized boolean enter() {
        working.add(Thread.currentThread());
        if (working.size() == 1) {
            pool().countWorkingRun(1);
        }
        return cancellation.reason() == null;
    }

    synchronized void leave() {
        if (working.remove(Thread.currentThread()) && working.isEmpty()) {
            pool().countWorkingRun(-1);
            notifyAll();
            if (closed) {
                release();
            }
        }
    }

    /** Has something done once the run is closed and no thread works for it. */
    synchronized void onClose(Runnable action) {
        closers.add(action);
    }

    /** Stops the run, waits for its threads and frees what it holds. If this is one of them, the last to leave does that. */
    @Override
    public synchronized void close() {
        if (cancellation.reason() == null) {
            stop(Cancellation.because("its result was closed"));
        }
        closed = true;
        if (working.contains(Thread.currentThread())) {
            return;
        }
        boolean interrupted = false;
        while (!working.isEmpty()) {
            interrupted |= waitOn(this);
        }
        release();
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void release() {
        closers.forEach(Runnable::run);
        closers.clear();
        values.clear();
        accounts.forEach(Account::close);
    }

    /** Waits once on a monitor that is held, and returns whether an interrupt ended that. */
    @SuppressWarnings("WaitNotInLoop") // The callers loop, as making a condition for this to test needs the heap.
    static boolean waitOn(Object monitor) {
        try {
            monitor.wait();
            return false;
        } catch (InterruptedException interrupt) {
            return true;
        }
    }
}
