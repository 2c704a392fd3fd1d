package dev.sinter.engine.session.run;

import static dev.sinter.ErrorCondition.SINTER_CLOSED;

import dev.sinter.SinterException;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.execute.memory.MemoryPool;
import dev.sinter.engine.function.user.Parameters;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.spi.format.Table;
import dev.sinter.spi.memory.MemoryProvider;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;

/** What a {@code Sinter} is compiling and running, so that a timeout or closing can stop it. Thread-safe. */
public final class Runs {
    private static final long NO_TIMEOUT = Long.MAX_VALUE;
    /** The first statements of a process also load the compiler, which a timeout that suits their runs would not allow. */
    private static final long MIN_COMPILE_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Threads threads;
    private final Run.Resources resources;
    private final long timeoutNanos;
    /** Each open run, with the timers that watch it. */
    private final Map<Run, List<Future<?>>> running = new HashMap<>();

    private final Set<Cancellation> compiling = new HashSet<>();
    private volatile boolean closed;

    public Runs(int threadCount, MemoryProvider memory, MemoryPool pool, long timeoutNanos) {
        this.threads = new Threads(threadCount);
        this.resources = new Run.Resources(threads, threadCount, memory, pool);
        this.timeoutNanos = timeoutNanos;
    }

    public MemoryProvider memory() {
        return resources.memory();
    }

    public boolean isClosed() {
        return closed;
    }

    public void checkOpen() {
        if (closed) {
            throw new SinterException(SINTER_CLOSED, "This Sinter has been closed. Make a new one.");
        }
    }

    /** As {@link #compile}, for a transform. It needs no thread and no file, and so outlives its {@code Sinter}. */
    public <T> T compileEvenIfClosed(Function<Cancellation, T> work) {
        try {
            return compile(work);
        } catch (SinterException error) {
            if (!closed) {
                throw error;
            }
            return work.apply(new Cancellation());
        }
    }

    /** Compiles a statement on this thread, under a flag that its timeout or closing sets. */
    public <T> T compile(Function<Cancellation, T> work) {
        Cancellation cancellation = new Cancellation();
        List<Future<?>> timers;
        synchronized (this) {
            checkOpen();
            timers = startTimeout(Math.max(timeoutNanos, MIN_COMPILE_NANOS), cancellation::cancel);
            compiling.add(cancellation);
        }
        try {
            return work.apply(cancellation);
        } finally {
            synchronized (this) {
                compiling.remove(cancellation);
            }
            cancel(timers);
        }
    }

    public synchronized Run start(Map<String, Table> tables, Parameters parameters) {
        checkOpen();
        Run run = new Run(resources, tables);
        run.put(Parameters.KEY, parameters.row());
        running.put(run, startTimeout(timeoutNanos, run::stop));
        return run;
    }

    private List<Future<?>> startTimeout(long nanos, Consumer<Throwable> stop) {
        List<Future<?>> timers = new ArrayList<>();
        if (timeoutNanos != NO_TIMEOUT) {
            String cause = "it passed its timeout of " + TimeUnit.NANOSECONDS.toMillis(timeoutNanos) + " ms";
            timers.add(threads.after(nanos, () -> stop.accept(Cancellation.because(cause))));
        }
        return timers;
    }

    /** Ends a run if its reader is collected first. */
    public synchronized void endWhenDropped(Run run, Object reader) {
        List<Future<?>> timers = running.get(run);
        if (timers != null && !closed) {
            WeakReference<Object> reference = new WeakReference<>(reader);
            timers.add(threads.everySecond(() -> {
                if (reference.refersTo(null)) {
                    cancel(timers);
                    // Ending waits for the run's workers, and the timer must not.
                    threads.execute(() -> end(run));
                }
            }));
        }
    }

    public void end(Run run) {
        run.close();
        synchronized (this) {
            List<Future<?>> timers = running.remove(run);
            if (timers != null) {
                cancel(timers);
            }
        }
    }

    private synchronized void cancel(List<Future<?>> timers) {
        timers.forEach(timer -> timer.cancel(false));
    }

    public void close() {
        SinterException reason = Cancellation.because("its Sinter was closed");
        List<Run> runs;
        synchronized (this) {
            closed = true;
            compiling.forEach(cancellation -> cancellation.cancel(reason));
            runs = List.copyOf(running.keySet());
        }
        runs.forEach(run -> run.stop(reason));
        runs.forEach(this::end);
        threads.close();
    }
}
