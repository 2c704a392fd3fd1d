package dev.sinter.engine.session.run;

import dev.sinter.engine.runtime.Throwables;
import dev.sinter.engine.term.Types;
import dev.sinter.internal.text.Nesting;
import dev.sinter.types.DataType;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs the recursive stages of a deep statement on a stack that holds the greatest nesting that is allowed. */
public final class DeepStack {
    /** Only the part that is used takes memory. */
    private static final long STACK_BYTES = 1L << 30;
    /** Up to these, the stages fit well within the default stack of a caller's thread. */
    private static final int SHALLOW_LEVELS = 40;

    private static final int SHALLOW_CHARACTERS = 2_000;

    /** Ends work that has met a deep type on a caller's stack, so that it can start over. */
    private static final class TooShallow extends RuntimeException {
        private static final long serialVersionUID = 1;

        TooShallow() {
            super(null, null, false, false);
        }
    }

    private static final class DeepThread extends Thread {
        DeepThread(Runnable task, String name) {
            super(null, task, name, STACK_BYTES);
        }
    }

    private DeepStack() {}

    public static boolean isNeededFor(String sql) {
        return sql.length() > SHALLOW_CHARACTERS || Nesting.mayExceed(sql, SHALLOW_LEVELS);
    }

    public static boolean isNeededFor(int levels, int characters) {
        return characters > SHALLOW_CHARACTERS || levels > SHALLOW_LEVELS;
    }

    public static boolean isNeededFor(DataType type) {
        return nestsMoreThan(type, SHALLOW_LEVELS);
    }

    /** Within {@link #call}, has the work start over on a deep stack if a type needs one. A text cannot tell of that. */
    public static void requireFor(DataType type) {
        if (!isCurrent() && isNeededFor(type)) {
            require();
        }
    }

    public static boolean isCurrent() {
        return Thread.currentThread() instanceof DeepThread;
    }

    public static void require() {
        if (!isCurrent()) {
            throw new TooShallow();
        }
    }

    private static boolean nestsMoreThan(DataType type, int levels) {
        if (Types.isNested(type)) {
            for (DataType part : Types.parts(type)) {
                if (levels == 0 || nestsMoreThan(part, levels - 1)) {
                    return true;
                }
            }
        }
        return false;
    }

    static Thread newThread(Runnable task, String name) {
        Thread thread = new DeepThread(task, name);
        thread.setDaemon(true);
        return thread;
    }

    /** Does work on a thread of its own if it is deep, and otherwise on this one. */
    public static <T extends @Nullable Object> T call(boolean deep, Supplier<T> work) {
        if (!deep) {
            try {
                return work.get();
            } catch (TooShallow e) {
                return call(true, work);
            }
        }
        FutureTask<T> task = new FutureTask<>(work::get);
        Thread thread = newThread(task, "sinter-deep");
        thread.start();
        join(thread, thread::interrupt);
        try {
            return task.get();
        } catch (ExecutionException failed) {
            throw Throwables.rethrow(Objects.requireNonNull(failed.getCause()));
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
