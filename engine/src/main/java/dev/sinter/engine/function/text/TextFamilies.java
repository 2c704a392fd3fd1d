package dev.sinter.engine.function.text;

import java.util.List;

/** The families of functions on strings and binaries, and of hashes. */
public final class TextFamilies {
    private TextFamilies() {}

    public static List<Class<?>> all() {
        return List.of(
                Joining.class,
                Lengths.class,
                LetterCase.class,
                Substrings.class,
                Searching.class,
                Likes.class,
                Trimming.class,
                Regexes.class,
                Editing.class,
                Padding.class,
                Codes.class,
                FormatString.class,
                Charsets.class,
                Urls.class);
    }
}
