package dev.sinter.engine.runtime;

import static dev.sinter.ErrorCondition.COLLECTION_SIZE_LIMIT_EXCEEDED;
import static dev.sinter.ErrorCondition.VALUE_SIZE_LIMIT_EXCEEDED;

import dev.sinter.SinterException;

/** The stated limits on one value. Each is checked before the memory is asked for. */
public final class Limits {
    public static final int MAX_VALUE_BYTES = 1 << 28;
    public static final int MAX_ELEMENTS = 1 << 25;

    private Limits() {}

    public static int checkBytes(long bytes) {
        if (bytes > MAX_VALUE_BYTES) {
            throw new SinterException(
                    VALUE_SIZE_LIMIT_EXCEEDED,
                    "A value would take " + bytes + " bytes, and the limit is " + MAX_VALUE_BYTES
                            + ". Make the value smaller, or split it.");
        }
        return (int) bytes;
    }

    public static int checkElements(long count) {
        if (count > MAX_ELEMENTS) {
            throw new SinterException(
                    COLLECTION_SIZE_LIMIT_EXCEEDED,
                    "A collection would have " + count + " elements, and the limit is " + MAX_ELEMENTS
                            + ". Make it smaller, or produce rows instead.");
        }
        return (int) count;
    }
}
