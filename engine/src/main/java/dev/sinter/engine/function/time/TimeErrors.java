package dev.sinter.engine.function.time;

import static dev.sinter.ErrorCondition.CAST_INVALID_INPUT;

import dev.sinter.SinterException;
import dev.sinter.internal.text.Tokens;
import dev.sinter.types.DataType;

/** Errors that several functions on time raise. */
final class TimeErrors {
    private TimeErrors() {}

    static String quote(Object text) {
        return "'" + Tokens.excerpt(text.toString()) + "'";
    }

    static SinterException malformed(Object text, DataType type) {
        return new SinterException(
                CAST_INVALID_INPUT,
                quote(text) + " is not a valid " + type + ". Correct it, or use try_cast to get null.");
    }
}
