package dev.sinter.engine.function;

import dev.sinter.engine.runtime.Slice;

/** Quotes a value in an error message, cut short if it is long. */
public final class Excerpt {
    private static final int MAX_CHARACTERS = 80;

    /** Enough for one character more, so that a huge value is never decoded in full. */
    private static final int MAX_BYTES = 4 * (MAX_CHARACTERS + 1);

    private Excerpt() {}

    public static String of(Slice text) {
        return of(new Slice().set(text, 0, Math.min(text.length(), MAX_BYTES)).toString());
    }

    public static String of(String text) {
        return text.codePointCount(0, text.length()) <= MAX_CHARACTERS
                ? "'" + text + "'"
                : "'" + text.substring(0, text.offsetByCodePoints(0, MAX_CHARACTERS)) + "...'";
    }
}
