package dev.sinter.engine.session;

import dev.sinter.SinterException;
import dev.sinter.engine.execute.MemoryBudget;
import dev.sinter.engine.execute.Run;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Sees to it that what goes wrong in a statement reaches the caller as a {@link SinterException} with its place. */
final class Failures {
    /** Carries what a caller's own consumer threw, to be thrown again as it is. */
    static final class OfCaller extends RuntimeException {
        private static final long serialVersionUID = 1;

        OfCaller(Throwable thrown) {
            super(null, thrown, false, false);
        }
    }

    private Failures() {}

    static <T extends @Nullable Object> T placed(String sql, Supplier<T> work) {
        try {
            return work.get();
        } catch (RuntimeException | LinkageError | OutOfMemoryError | StackOverflowError failure) {
            throw explain(failure, sql);
        }
    }

    static RuntimeException explain(Throwable failure, String sql) {
        if (failure instanceof SinterException error) {
            return error.in(sql);
        } else if (failure instanceof OfCaller carried) {
            return Run.rethrown(Objects.requireNonNull(carried.getCause()));
        } else if (failure instanceof OutOfMemoryError) {
            return new SinterException(
                    MemoryBudget.CONDITION,
                    "The heap ran out during this statement. Give the JVM more, or use smaller values or fewer threads.",
                    failure);
        } else if (failure instanceof StackOverflowError) {
            return new SinterException(
                    "NESTING_TOO_DEEP",
                    "The calling thread's stack ran out. Use a thread with a larger stack, or types that nest less.",
                    failure);
        }
        return new SinterException(
                "INTERNAL_ERROR", failure + ". This is a fault in Sinter; please report the statement.", failure);
    }
}
