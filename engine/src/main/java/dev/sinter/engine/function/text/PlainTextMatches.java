package dev.sinter.engine.function.text;

import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Slice;
import org.jspecify.annotations.Nullable;

/** The matches of a regular expression that stands for one fixed text, such as {@code ", "} or {@code "\|"}. */
final class PlainTextMatches extends Matches {
    private static final String SPECIAL = "\\^$.|?*+()[]{}";

    private final Slice wanted;

    PlainTextMatches(Slice wanted, Cancellation cancellation) {
        super(cancellation);
        this.wanted = wanted;
    }

    /** Returns the text that a pattern stands for, or null if it is empty or no fixed text. */
    static @Nullable Slice textOf(String pattern) {
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < pattern.length(); at++) {
            char character = pattern.charAt(at);
            if (character == '\\' && at + 1 < pattern.length() && !Character.isLetterOrDigit(pattern.charAt(at + 1))) {
                character = pattern.charAt(++at);
            } else if (SPECIAL.indexOf(character) >= 0) {
                return null;
            }
            text.append(character);
        }
        return text.isEmpty() ? null : Slice.of(text.toString());
    }

    @Override
    boolean find() {
        start = ByteSearch.first(text, wanted, end, cancellation);
        end = start + wanted.length();
        return start >= 0;
    }
}
