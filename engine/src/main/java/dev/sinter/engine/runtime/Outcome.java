package dev.sinter.engine.runtime;

import dev.sinter.SinterException;
import java.util.function.Supplier;

/**
 * How a function says that it has no value for its arguments. A method that takes an outcome serves ANSI mode, legacy
 * mode and its {@code try_} form with one body. What it returns after {@link #none} or {@link #fail} is ignored.
 */
public final class Outcome {
    private final boolean raises;
    private boolean isNull;

    public Outcome(boolean raises) {
        this.raises = raises;
    }

    /** Makes the result null. */
    public int none() {
        isNull = true;
        return 0;
    }

    /** Makes the result null, in a method that returns a holder or a boolean. */
    public <T> T none(T ignored) {
        isNull = true;
        return ignored;
    }

    /** Raises the error in ANSI mode, and otherwise makes the result null. */
    public int fail(Supplier<SinterException> error) {
        if (raises) {
            throw error.get();
        }
        return none();
    }

    /** As {@link #fail(Supplier)}, in a method that returns a holder or a boolean. */
    public <T> T fail(T ignored, Supplier<SinterException> error) {
        fail(error);
        return ignored;
    }

    /** Returns whether the call that just ended gave null, and readies this for the next. */
    public boolean takeNull() {
        if (isNull) {
            isNull = false;
            return true;
        }
        return false;
    }
}
