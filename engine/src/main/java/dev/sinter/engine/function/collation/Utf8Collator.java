package dev.sinter.engine.function.collation;

import dev.sinter.engine.function.text.LetterCase;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.spi.collation.Collator;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The collations that go by code points, and need no locale's rules. */
enum Utf8Collator implements Collator {
    BINARY,
    LCASE;

    private static final int CAPITAL_I_WITH_DOT = 0x130;
    private static final char DOT_ABOVE = 0x307;
    private static final int FINAL_SIGMA = 0x3C2;
    private static final int SIGMA = 0x3C3;

    @Override
    public byte[] key(String text) {
        StringBuilder folded = new StringBuilder(text.length());
        text.codePoints().forEach(codePoint -> fold(codePoint, folded));
        return folded.toString().getBytes(StandardCharsets.UTF_8);
    }

    /** Unlike {@code lower}, this pays no heed to the letters around, so that a part's key is a part of the key. */
    private void fold(int codePoint, StringBuilder result) {
        if (this == BINARY) {
            result.appendCodePoint(codePoint);
        } else if (codePoint == CAPITAL_I_WITH_DOT) {
            result.append('i').append(DOT_ABOVE);
        } else {
            result.appendCodePoint(codePoint == FINAL_SIGMA ? SIGMA : Character.toLowerCase(codePoint));
        }
    }

    @Override
    public Search search(String text, String wanted) {
        return new FoldedSearch(text, new String(key(wanted), StandardCharsets.UTF_8));
    }

    @Override
    public String upper(String text) {
        return LetterCase.upper(Slice.of(text), new Slice()).toString();
    }

    @Override
    public String lower(String text) {
        return LetterCase.lower(Slice.of(text), new Slice()).toString();
    }

    @Override
    public String title(String text) {
        return LetterCase.initcap(Slice.of(text), new Slice()).toString();
    }

    /** Finds the folded string in the folded text, but never within what one character folds to. */
    private final class FoldedSearch implements Search {
        private final String folded;
        private final String wanted;

        /** The index in the text for each one in the folded text, or -1 within a character. */
        private final int[] original;

        private int end;

        FoldedSearch(String text, String wanted) {
            StringBuilder result = new StringBuilder(text.length());
            original = new int[2 * text.length() + 1];
            Arrays.fill(original, -1);
            for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
                original[result.length()] = at;
                fold(text.codePointAt(at), result);
            }
            original[result.length()] = text.length();
            this.folded = result.toString();
            this.wanted = wanted;
        }

        @Override
        public int next(int from) {
            // Folding never shortens a text, so nothing at or after the index lies before it here.
            for (int at = folded.indexOf(wanted, from); at >= 0; at = folded.indexOf(wanted, at + 1)) {
                end = original[at + wanted.length()];
                if (original[at] >= from && end >= 0) {
                    return original[at];
                }
            }
            return -1;
        }

        @Override
        public int end() {
            return end;
        }
    }
}
