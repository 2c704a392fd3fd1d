package dev.sinter.connector.jdbc.error;

import java.sql.SQLWarning;
import org.jspecify.annotations.Nullable;

/** A chain of warnings. Thread-safe. */
public final class Warnings {
    private @Nullable SQLWarning first;

    public synchronized void add(String text) {
        SQLWarning warning = new SQLWarning(text, "01000");
        // Where it was made tells nobody anything, and clients print it.
        warning.setStackTrace(new StackTraceElement[0]);
        if (first == null) {
            first = warning;
        } else {
            first.setNextWarning(warning);
        }
    }

    public synchronized @Nullable SQLWarning first() {
        return first;
    }

    public synchronized void clear() {
        first = null;
    }
}
