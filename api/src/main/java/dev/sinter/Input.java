package dev.sinter;

import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An input of an {@link Evaluator} whose class alone would not say how to read it. Every method of an evaluator takes one.
 *
 * <pre>{@code
 * transform.evaluateToMaps(Input.json(requestBody));
 * transform.evaluateToRecords(Input.all(candidates), Score.class);
 * }</pre>
 */
public final class Input {
    private final @Nullable Object jsonText;
    private final @Nullable Iterable<?> rows;

    private Input(@Nullable Object jsonText, @Nullable Iterable<?> rows) {
        this.jsonText = jsonText;
        this.rows = rows;
    }

    /**
     * Returns one JSON object as a row. It is read as by {@code from_json}, but only the paths that the statement needs
     * are converted. A text that is malformed, or that does not fit those, gets {@code MALFORMED_RECORD_IN_PARSING}.
     */
    public static Input json(CharSequence text) {
        return new Input(Objects.requireNonNull(text, "text"), null);
    }

    /** As {@link #json(CharSequence)}, for UTF-8. The bytes are read when the input is evaluated. */
    public static Input json(byte[] utf8) {
        return new Input(Objects.requireNonNull(utf8, "text"), null);
    }

    /** As {@link #json(byte[])}, for the remaining bytes of a buffer, whose position stays where it is. */
    public static Input json(ByteBuffer utf8) {
        return new Input(Objects.requireNonNull(utf8, "text"), null);
    }

    /**
     * Returns several rows, each of any kind, for one call. Their results follow one another in order, and an error
     * names the index of its row.
     */
    public static Input all(Iterable<?> rows) {
        return new Input(null, Objects.requireNonNull(rows, "rows"));
    }

    /** Returns the characters, array or buffer that {@code json} was given, or null for an input of several rows. */
    public @Nullable Object jsonText() {
        return jsonText;
    }

    /** Returns what {@link #all} was given, or null for a JSON text. */
    public @Nullable Iterable<?> rows() {
        return rows;
    }
}
