package dev.sinter.internal;

import dev.sinter.Input;
import java.util.Objects;

/** What {@link Input} makes. */
public final class Inputs {
    private Inputs() {}

    /** A JSON text, as characters, a {@code byte[]} or a {@code ByteBuffer}. */
    public record Json(Object text) implements Input {
        public Json {
            Objects.requireNonNull(text, "text");
        }
    }

    /** Several rows. */
    public record All(Iterable<?> rows) implements Input {
        public All {
            Objects.requireNonNull(rows, "rows");
        }
    }
}
