package dev.sinter.engine.function.time;

import static dev.sinter.ErrorCondition.CAST_INVALID_INPUT;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.types.DataType;

/** Errors that several functions on time raise. */
final class TimeErrors {
    private TimeErrors() {}

    static SinterException malformed(Object text, DataType type) {
        return new SinterException(
                CAST_INVALID_INPUT,
                Excerpt.of(text.toString()) + " is not a valid " + type + ". Correct it, or use try_cast to get null.");
    }
}
