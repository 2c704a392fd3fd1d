package dev.sinter.format.text.infer;

import dev.sinter.format.text.io.TextInput;

/**
 * A value that a message may have to point at.
 *
 * @param offset that of its record
 */
public record Sighting(long offset, String quoted) {
    public static Sighting of(long offset, byte[] text, int start, int length) {
        return new Sighting(offset, TextInput.quote(text, start, length));
    }
}
