package dev.sinter.spi.format;

import dev.sinter.spi.vector.StructVector;

/** Gathers a batch of rows from UTF-8 JSON texts, by the rules of {@code from_json}. It serves one thread. */
public interface JsonDecoder {
    /** Reads an object, or an array of objects, and returns whether all that is needed of it fits the schema. */
    boolean parse(byte[] text, int start, int length);

    /**
     * Adds the rows of the last text, whose bytes must not have changed, with nulls for what did not fit.
     *
     * @return how many rows the batch has now
     */
    int addRows();

    /** Returns the columns of the batch. */
    StructVector columns();

    /** Starts a new batch. */
    void clear();
}
