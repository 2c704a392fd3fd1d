package dev.sinter.spi.input;

import org.jspecify.annotations.Nullable;

/** Takes the {@link WantedFields}, and no others, from the objects of one class. Thread-safe. */
public interface FieldReader {
    /**
     * Returns a new array with a value for each wanted field, or null if the object does not have the struct's shape.
     * A value is anything that an {@link dev.sinter.Evaluator} takes for the field's type, or a {@link Utf8Text}. Nested
     * values are read in place, so they need not be copied.
     */
    @Nullable
    Object @Nullable [] read(Object struct);
}
