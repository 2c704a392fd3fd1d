package dev.sinter.engine.session;

import dev.sinter.SinterException;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.function.user.Parameters;
import dev.sinter.spi.format.Table;
import dev.sinter.spi.memory.MemoryProvider;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The threads of a {@code Sinter}, and the runs that are using them. Thread-safe. */
final class Runs {
    private static final int IDLE_SECONDS = 30;

    /** The pool has no bound of its own: a result that nobody reads holds its workers, and must not starve the others. */
    private final ThreadPoolExecutor pool;

    private final Run.Resources resources;
    private final Set<Run> open = new HashSet<>();
    private final List<Thread> threads = new ArrayList<>();
    private volatile boolean closed;

    Runs(int threadsEach, MemoryProvider memory, long memoryBudget, long timeoutNanos) {
        this.pool = new ThreadPoolExecutor(
                0, Integer.MAX_VALUE, IDLE_SECONDS, TimeUnit.SECONDS, new SynchronousQueue<>(), this::newThread);
        this.resources = new Run.Resources(pool, threadsEach, memory, memoryBudget, timeoutNanos);
    }

    private synchronized Thread newThread(Runnable task) {
        threads.removeIf(thread -> thread.getState() == Thread.State.TERMINATED);
        Thread thread = DeepStack.newThread(task, "sinter-worker");
        threads.add(thread);
        return thread;
    }

    MemoryProvider memory() {
        return resources.memory();
    }

    void checkOpen() {
        if (closed) {
            throw new SinterException("SINTER_CLOSED", "This Sinter has been closed. Make a new one.");
        }
    }

    synchronized Run start(Map<String, Table> tables, Parameters parameters) {
        checkOpen();
        Run run = new Run(resources, tables);
        run.put(Parameters.KEY, parameters.row());
        open.add(run);
        return run;
    }

    void end(Run run) {
        run.close();
        synchronized (this) {
            open.remove(run);
        }
    }

    void close() {
        List<Run> running;
        synchronized (this) {
            closed = true;
            running = List.copyOf(open);
        }
        running.forEach(run -> run.stop(Run.cancellation("its Sinter was closed")));
        running.forEach(this::end);
        pool.shutdown();
        List<Thread> started;
        synchronized (this) {
            started = List.copyOf(threads);
        }
        // A consumer of rows may close the Sinter from a worker, and the others may be waiting for that worker.
        if (!started.contains(Thread.currentThread())) {
            started.forEach(thread -> DeepStack.join(thread, () -> {}));
        }
    }
}
