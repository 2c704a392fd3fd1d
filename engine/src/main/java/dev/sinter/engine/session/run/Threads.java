package dev.sinter.engine.session.run;

import dev.sinter.engine.execute.ThreadPool;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The workers and the timer of a {@code Sinter}. Each thread starts when it is needed and ends when idle. Thread-safe. */
final class Threads implements ThreadPool {
    private static final int IDLE_SECONDS = 2;

    private final List<Thread> started = new ArrayList<>();
    private final ThreadPoolExecutor workers;

    private final ScheduledThreadPoolExecutor timer =
            new ScheduledThreadPoolExecutor(1, task -> newThread(task, "sinter-timer"));

    Threads(int count) {
        workers = new ThreadPoolExecutor(
                count,
                count,
                IDLE_SECONDS,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                task -> newThread(task, "sinter-worker"));
        workers.allowCoreThreadTimeOut(true);
        timer.setKeepAliveTime(IDLE_SECONDS, TimeUnit.SECONDS);
        timer.allowCoreThreadTimeOut(true);
        timer.setRemoveOnCancelPolicy(true);
    }

    private synchronized Thread newThread(Runnable task, String name) {
        started.removeIf(thread -> thread.getState() == Thread.State.TERMINATED);
        Thread thread = DeepStack.newThread(task, name);
        started.add(thread);
        return thread;
    }

    @Override
    public void execute(Runnable task) {
        workers.execute(task);
    }

    @Override
    public boolean isWanted() {
        return !workers.getQueue().isEmpty();
    }

    /** Has the timer do something brief, once. */
    Future<?> after(long nanos, Runnable action) {
        return timer.schedule(action, nanos, TimeUnit.NANOSECONDS);
    }

    Future<?> everySecond(Runnable action) {
        return timer.scheduleWithFixedDelay(action, 1, 1, TimeUnit.SECONDS);
    }

    /** Waits for the threads to end, once they have been told to drop their work. */
    void close() {
        timer.shutdownNow();
        workers.shutdown();
        List<Thread> threads;
        synchronized (this) {
            threads = List.copyOf(started);
        }
        // A consumer of rows may close the Sinter from a worker, and the others may be waiting for that worker.
        if (!threads.contains(Thread.currentThread())) {
            threads.forEach(thread -> DeepStack.join(thread, () -> {}));
        }
    }
}
