package dev.sinter.engine.function.provided;

import static dev.sinter.ErrorCondition.FAILED_EXECUTE_UDF;

import dev.sinter.SinterException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs a provider's code. Its own errors keep their conditions, and any other failure names the function. */
final class Guarded {
    private Guarded() {}

    static <T extends @Nullable Object> T get(String function, Supplier<T> code) {
        try {
            return code.get();
        } catch (RuntimeException thrown) {
            throw failure(function, thrown);
        }
    }

    static SinterException failure(String function, RuntimeException thrown) {
        return thrown instanceof SinterException error
                ? error
                : new SinterException(
                        FAILED_EXECUTE_UDF,
                        "The function " + function + " failed: " + thrown
                                + ". Check its arguments, or tell its provider.",
                        thrown);
    }
}
