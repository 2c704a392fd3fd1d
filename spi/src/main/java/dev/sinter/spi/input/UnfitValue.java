package dev.sinter.spi.input;

import dev.sinter.SinterException;
import java.util.function.Function;

/** Says that a caller's value does not fit its type. It is thrown where the value's path is not known. */
public final class UnfitValue extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Function<String, SinterException> error;

    /** Takes what makes the error, given the words that name the value. */
    public UnfitValue(Function<String, SinterException> error) {
        super(null, null, false, false);
        this.error = error;
    }

    /** Returns the error for the caller, given the words that name the value, such as its path in backticks. */
    public SinterException at(String place) {
        return error.apply(place);
    }
}
