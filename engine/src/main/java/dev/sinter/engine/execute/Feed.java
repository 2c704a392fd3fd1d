package dev.sinter.engine.execute;

import java.util.Iterator;
import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** The input of a pipeline: so many morsels, in the order of their rows. Any thread may open any of them, once. */
public record Feed(long size, LongFunction<Morsel> morsels) {
    /** A part of the input that one driver reads from start to end. */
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
}
