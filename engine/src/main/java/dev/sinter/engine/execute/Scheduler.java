package dev.sinter.engine.execute;

import dev.sinter.engine.runtime.Cancellation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Has threads work on the drivers of an agenda's present pipeline. The thread that waits for the result takes part, so a
 * run goes on even if others have the whole pool. The pool's threads come by its queue, to which they return after each
 * slice of time, and that shares them fairly among runs. No thread ever waits in a driver.
 */
final class Scheduler {
    private static final long POOL_SLICE_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    /** A caller whose wait is over goes on for this long, as a short pipeline is not worth waking a thread for. */
    private static final long CALLER_SLICE_NANOS = TimeUnit.MILLISECONDS.toNanos(1);

    private final Run run;
    private final Cancellation cancellation;
    private final int threads;
    private final Deque<Driver> ready = new ArrayDeque<>();
    private final List<Driver> blocked = new ArrayList<>();
    private List<Driver> drivers = List.of();

    /** A driver is counted out only if it says that it is done, so no failure can look like success. */
    private int unfinished;

    private int running;

    /** How many requests for a thread are in the pool's queue. */
    private int requests;

    private volatile boolean anyBlocked;
    private volatile boolean callerWaits;

    Scheduler(Run run, Cancellation cancellation, int threads) {
        this.run = run;
        this.cancellation = cancellation;
        this.threads = threads;
    }

    synchronized void start(Pipeline pipeline) {
        drivers = pipeline.newDrivers(threads);
        unfinished = drivers.size();
        ready.addAll(drivers);
    }

    /** Works, or waits, until a condition holds, which it returns, or the pipeline has ended. */
    boolean await(BooleanSupplier condition) {
        for (Driver driver = claim(condition); driver != null; driver = claim(condition)) {
            long start = System.nanoTime();
            drive(driver, () -> condition.getAsBoolean() && System.nanoTime() - start > CALLER_SLICE_NANOS);
        }
        return condition.getAsBoolean();
    }

    private synchronized @Nullable Driver claim(BooleanSupplier condition) {
        callerWaits = true;
        try {
            while (!condition.getAsBoolean() && unfinished > 0) {
                cancellation.check();
                Driver driver = poll();
                if (driver != null) {
                    return driver;
                }
                wait();
            }
            return null;
        } catch (InterruptedException interrupt) {
            Thread.currentThread().interrupt();
            throw Cancellation.because("its thread was interrupted");
        } finally {
            callerWaits = false;
            requestThreads();
        }
    }

    private @Nullable Driver poll() {
        Driver driver = running < threads ? ready.poll() : null;
        running += driver == null ? 0 : 1;
        return driver;
    }

    private void requestThreads() {
        try {
            while (threads > 1
                    && cancellation.reason() == null
                    && requests < Math.min(ready.size(), threads - running)) {
                run.threadPool().execute(this::help);
                requests++;
            }
        } catch (Throwable refused) {
            cancellation.cancel(
                    refused instanceof RejectedExecutionException
                            ? Cancellation.because("its Sinter was closed")
                            : refused);
        }
    }

    /** Does a slice of the work on a thread of the pool. */
    private void help() {
        try {
            if (run.enter()) {
                long start = System.nanoTime();
                ThreadPool pool = run.threadPool();
                BooleanSupplier shouldYield = () -> pool.isWanted() && System.nanoTime() - start > POOL_SLICE_NANOS;
                Driver driver = answerRequest();
                if (driver != null) {
                    drive(driver, shouldYield);
                }
            }
        } catch (Throwable failure) {
            cancellation.cancel(failure);
        } finally {
            synchronized (this) {
                requestThreads();
                notifyAll();
            }
            run.leave();
        }
    }

    private synchronized @Nullable Driver answerRequest() {
        requests--;
        return poll();
    }

    private void drive(Driver driver, BooleanSupplier shouldYield) {
        try {
            settle(driver, driver.proceed(cancellation, shouldYield));
        } catch (Throwable failure) {
            cancellation.cancel(failure);
        } finally {
            synchronized (this) {
                running--;
            }
        }
    }

    private synchronized void settle(Driver driver, boolean done) {
        if (done) {
            unfinished--;
        } else {
            // The flag comes before the test, so that whoever ends the wait meanwhile is sure to look.
            anyBlocked = true;
            blocked.add(driver);
            unblock();
        }
    }

    /** Drivers that have started come before the spare ones. */
    private void unblock() {
        for (Iterator<Driver> each = blocked.iterator(); each.hasNext(); ) {
            Driver driver = each.next();
            if (!driver.isBlocked()) {
                each.remove();
                ready.addFirst(driver);
            }
        }
        anyBlocked = !blocked.isEmpty();
    }

    /** Says that what some driver waits for may have come about. */
    void wakeDrivers() {
        if (anyBlocked) {
            synchronized (this) {
                unblock();
                requestThreads();
                notifyAll();
            }
        }
    }

    /** Says that the caller's condition may have come about. */
    void wakeCaller() {
        if (callerWaits) {
            synchronized (this) {
                notifyAll();
            }
        }
    }

    /** Once the flag is set, waits for the threads to leave the drivers, and lets go of what those have open. */
    synchronized void close() {
        boolean interrupted = false;
        while (running > 0) {
            interrupted |= Run.waitOn(this);
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        for (int i = 0; i < drivers.size(); i++) {
            drivers.get(i).abandon();
        }
        drivers = List.of();
        ready.clear();
        blocked.clear();
    }
}
