package dev.sinter.engine.session;

import dev.sinter.engine.execute.Run;
import dev.sinter.internal.text.Nesting;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs the recursive stages of a deep statement on a stack that holds the greatest nesting that is allowed. */
final class DeepStack {
    /** Only the part that is used takes memory. */
    private static final long STACK_BYTES = 1L << 30;
    /** Up to these, the stages fit well within the default stack of a caller's thread. */
    private static final int SHALLOW_LEVELS = 40;

    private static final int SHALLOW_CHARACTERS = 2_000;

    private DeepStack() {}

    static boolean isNeededFor(String sql) {
        return sql.length() > SHALLOW_CHARACTERS || Nesting.mayExceed(sql, SHALLOW_LEVELS);
    }

    static boolean isNeededFor(int levels, int characters) {
        return characters > SHALLOW_CHARACTERS || levels > SHALLOW_LEVELS;
    }

    static Thread newThread(Runnable task, String name) {
        Thread thread = new Thread(null, task, name, STACK_BYTES);
        thread.setDaemon(true);
        return thread;
    }

    /** Does work on a thread of its own if it is deep, and otherwise on this one. */
    static <T extends @Nullable Object> T call(boolean deep, Supplier<T> work) {
        if (!deep) {
            return work.get();
        }
        FutureTask<T> task = new FutureTask<>(work::get);
        Thread thread = newThread(task, "sinter-deep");
        thread.start();
        join(thread, thread::interrupt);
        try {
            return task.get();
        } catch (ExecutionException failed) {
            throw Run.rethrown(Objects.requireNonNull(failed.getCause()));
        } catch (InterruptedException impossible) {
            throw new IllegalStateException("a finished task does not wait", impossible);
        }
    }

    /** Waits for a thread to end even if this one is interrupted, which it stays. */
    static void join(Thread thread, Runnable onInterrupt) {
        boolean interrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException interrupt) {
                interrupted = true;
                onInterrupt.run();
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
