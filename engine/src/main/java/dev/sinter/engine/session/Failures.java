package dev.sinter.engine.session;

import static dev.sinter.ErrorCondition.FAILED_EXECUTE_UDF;
import static dev.sinter.ErrorCondition.INTERNAL_ERROR;
import static dev.sinter.ErrorCondition.MEMORY_BUDGET_EXCEEDED;
import static dev.sinter.ErrorCondition.NESTING_TOO_DEEP;

import dev.sinter.SinterException;
import dev.sinter.engine.runtime.Throwables;
import java.util.Objects;
import java.util.ServiceConfigurationError;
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
        } catch (Exception | LinkageError | ServiceConfigurationError | OutOfMemoryError | StackOverflowError failure) {
            throw explain(failure, sql);
        }
    }

    static RuntimeException explain(Throwable failure, String sql) {
        if (failure instanceof SinterException error) {
            // A format may have blamed the file for its codec's failure. A user's function has its own libraries.
            SinterException ofLibrary = error.is(FAILED_EXECUTE_UDF) ? null : ExternalLibrary.blame(error);
            return ofLibrary != null ? ofLibrary : placedIn(sql, error);
        } else if (failure instanceof OfCaller carried) {
            return Throwables.rethrow(Objects.requireNonNull(carried.getCause()));
        } else if (failure instanceof OutOfMemoryError) {
            return new SinterException(
                    MEMORY_BUDGET_EXCEEDED,
                    "The heap ran out during this statement. Give the JVM more, or use smaller values or fewer threads.",
                    failure);
        } else if (failure instanceof StackOverflowError) {
            return new SinterException(
                    NESTING_TOO_DEEP,
                    "The calling thread's stack ran out. Use a thread with a larger stack, or types that nest less.",
                    failure);
        }
        SinterException ofLibrary = ExternalLibrary.blame(failure);
        return ofLibrary != null
                ? ofLibrary
                : new SinterException(
                        INTERNAL_ERROR, failure + ". This is a fault in Sinter; please report the statement.", failure);
    }

    /** A tree has no text. Its nodes may have been parsed from several, so that their positions mean nothing. */
    private static SinterException placedIn(String sql, SinterException error) {
        return sql.isEmpty() && error.position().isPresent()
                ? new SinterException(error.condition(), error.problem(), error)
                : error.in(sql);
    }
}
