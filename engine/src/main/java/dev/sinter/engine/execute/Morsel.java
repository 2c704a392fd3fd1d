package dev.sinter.engine.execute;

import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A part of a pipeline's input that one driver reads from start to end. */
public interface Morsel {
    /** Returns the next batch, or null at the end. */
    @Nullable
    Batch next();

    default void close() {}

    static Morsel of(Batch only) {
        Iterator<Batch> remaining = List.of(only).iterator();
        return () -> remaining.hasNext() ? remaining.next() : null;
    }
}
