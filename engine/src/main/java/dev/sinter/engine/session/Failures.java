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
        } catch (SinterException error) {
            throw error.in(sql);
        } catch (OfCaller carried) {
            throw Run.rethrown(Objects.requireNonNull(carried.getCause()));
        } catch (OutOfMemoryError exhausted) {
            throw new SinterException(
                    MemoryBudget.CONDITION,
                    "The heap ran out during this statement. Give the JVM more, or use smaller values or fewer threads.",
                    exhausted);
        } catch (StackOverflowError overflow) {
            throw new SinterException(
                    "NESTING_TOO_DEEP",
                    "The calling thread's stack ran out. Use a thread with a larger stack, or types that nest less.",
                    overflow);
        } catch (RuntimeException | LinkageError fault) {
            throw new SinterException(
                    "INTERNAL_ERROR", fault + ". This is a fault in Sinter; please report the statement.", fault);
        }
    }
}
