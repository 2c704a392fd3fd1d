package dev.sinter.engine.runtime;

/** Keys of a {@link KeyIndex} for strings and binaries: a word with the length, or -1 for null, and the padded bytes. */
public final class TextKeys {
    private TextKeys() {}

    public static Slice of(Slice text, Slice key) {
        key.clear().appendLong(text.length());
        for (int at = 0; at < text.length(); at += Long.BYTES) {
            key.appendLong(text.wordAt(at));
        }
        return key;
    }

    public static Slice ofNull(Slice key) {
        return key.clear().appendLong(-1);
    }

    public static boolean isNull(Slice key) {
        return key.longAt(0) < 0;
    }

    /** Narrows a key that is not null to its text. */
    public static Slice toText(Slice key) {
        return key.set(key, Long.BYTES, (int) key.longAt(0));
    }
}
