package dev.sinter.engine.runtime;

import dev.sinter.spi.memory.RowBuffer;

/** The run that one instance of generated code belongs to, from which its state is made. */
public interface Environment {
    RowBuffer newBuffer();

    /** Tells of scratch memory that is about to be taken. An environment that bounds it throws. */
    default void reserve(long bytes) {}

    /** Returns a holder that tells {@link #reserve} as it grows, if that matters. */
    default Slice newSlice() {
        return new Slice();
    }

    /** Returns what the run holds under a key: the same object each time that this instance asks. */
    <T> T get(Key<T> key);

    /** Names something that differs from run to run, such as a sink or a subquery's result. Compared by identity. */
    final class Key<T> {
        private final Class<T> type;

        public Key(Class<T> type) {
            this.type = type;
        }

        public Class<T> type() {
            return type;
        }
    }
}
