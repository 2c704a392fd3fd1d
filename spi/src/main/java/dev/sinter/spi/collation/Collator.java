package dev.sinter.spi.collation;

/** The rules of one collation. Thread-safe. */
public interface Collator {
    /** Returns bytes whose unsigned order, and whose equality, are those of the strings. */
    byte[] key(String text);

    /** Starts to look for one string in another. Neither is empty. */
    Search search(String text, String wanted);

    /** Returns a string in upper case. */
    String upper(String text);

    /** Returns a string in lower case. */
    String lower(String text);

    /** Returns a string in lower case, but for the first letter of each word. */
    String title(String text);

    /** The parts of a text that equal a string. Indexes count {@code char}s. It serves one thread. */
    interface Search {
        /** Returns where the first match at or after an index starts, or -1. The index is less than the text's length. */
        int next(int from);

        /** Returns where the match that was found last ends. */
        int end();
    }
}
