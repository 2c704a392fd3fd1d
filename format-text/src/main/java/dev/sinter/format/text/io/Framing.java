package dev.sinter.format.text.io;

/** Where the records of a text end. */
public interface Framing {
    /** The whole text is one record. */
    Framing WHOLE = (bytes, from, limit) -> limit;

    /** Returns the index of the line end that closes the record at {@code from}, or {@code limit} if none does. */
    int endOfRecord(byte[] bytes, int from, int limit);
}
