package dev.sinter;

import dev.sinter.internal.Inputs;
import java.nio.ByteBuffer;

/**
 * An input of an {@link Evaluator} whose class alone would not say how to read it. Every method of an evaluator takes one.
 * Only Sinter implements this interface.
 *
 * <pre>{@code
 * transform.evaluateToMaps(Input.json(requestBody));
 * transform.evaluateToRecords(Input.all(candidates), Score.class);
 * }</pre>
 */
public interface Input {
    /**
     * Returns one JSON object as a row. It is read as by {@code from_json}, but only the paths that the statement needs
     * are converted. A text that is malformed, or that does not fit those, gets {@code MALFORMED_RECORD_IN_PARSING}.
     */
    static Input json(CharSequence text) {
        return new Inputs.Json(text);
    }

    /** As {@link #json(CharSequence)}, for UTF-8. The bytes are read when the input is evaluated. */
    static Input json(byte[] utf8) {
        return new Inputs.Json(utf8);
    }

    /** As {@link #json(byte[])}, for the remaining bytes of a buffer, whose position stays where it is. */
    static Input json(ByteBuffer utf8) {
        return new Inputs.Json(utf8);
    }

    /**
     * Returns several rows, each of any kind, for one call. Their results follow one another in order, and an error
     * names the index of its row.
     */
    static Input all(Iterable<?> rows) {
        return new Inputs.All(rows);
    }
}
