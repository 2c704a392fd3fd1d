package dev.sinter.spi.format;

import dev.sinter.spi.vector.StructVector;
import java.io.Closeable;
import java.io.IOException;

/** Writes batches of rows as one file or part. It serves one thread at a time. */
public interface BatchWriter extends Closeable {
    /**
     * Adds a batch, whose vectors are valid only during the call. There is a vector for every part of every column, and
     * they are dense: the elements of a vector's collections lie end to end from position 0, a null collection has
     * length 0, and each field of a null struct is flagged null.
     */
    void write(StructVector columns, int rows) throws IOException;

    /** Writes whatever completes the file. */
    void finish() throws IOException;

    /** Lets go of what the writer holds, whether it was finished or not. */
    @Override
    default void close() throws IOException {}
}
