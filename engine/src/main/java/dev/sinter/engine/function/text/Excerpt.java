package dev.sinter.engine.function.text;

import dev.sinter.engine.runtime.Slice;

/** Quotes a value in an error message. */
final class Excerpt {
    private static final int LONGEST = 80;

    private Excerpt() {}

    static String of(Slice text) {
        int end = Utf8.skip(text, 0, LONGEST);
        return "'" + new Slice().set(text, 0, end) + (end < text.length() ? "...'" : "'");
    }

    static String of(String text) {
        return of(Slice.of(text));
    }
}
