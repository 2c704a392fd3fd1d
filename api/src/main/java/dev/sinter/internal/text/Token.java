package dev.sinter.internal.text;

/**
 * A stretch of SQL text.
 *
 * @param key a symbol's text or a word's in lower case, and empty for other kinds, so that quoted text is never taken
 *     for a keyword
 */
public record Token(Kind kind, String key, int start, int end) {
    /** The kinds of token. */
    public enum Kind {
        /** A keyword or an identifier: the parser tells them apart. */
        WORD,
        /** An identifier in backquotes. */
        QUOTED_WORD,
        NUMBER,
        STRING,
        SYMBOL,
        /** Text that is an error wherever it stands. One that is never closed runs to the end of the text. */
        INVALID,
        END
    }

    /** Returns whether this is a symbol, or a word given in lower case. */
    public boolean is(String keywordOrSymbol) {
        return key.equals(keywordOrSymbol);
    }

    /** Returns whether this could name something. */
    public boolean isIdentifier() {
        return kind == Kind.WORD || kind == Kind.QUOTED_WORD;
    }
}
