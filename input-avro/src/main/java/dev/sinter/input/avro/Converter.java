package dev.sinter.input.avro;

import org.jspecify.annotations.Nullable;

/** Turns a value of Avro's into one that Sinter takes. One that it does not expect passes, for Sinter to judge. */
interface Converter {
    Converter NONE = value -> value;

    Object convert(Object value);

    default @Nullable Object orNull(@Nullable Object value) {
        return value == null ? null : convert(value);
    }
}
