package dev.sinter.engine.runtime;

import dev.sinter.spi.memory.RowBuffer;

/** The run that one instance of generated code belongs to, from which its state is made. */
public interface Environment {
    RowBuffer newBuffer();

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
