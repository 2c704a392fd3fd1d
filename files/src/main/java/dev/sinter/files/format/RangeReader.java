package dev.sinter.files.format;

import dev.sinter.spi.vector.StructVector;
import java.io.Closeable;
import java.io.IOException;

/** Reads the rows of a {@link FileRange} in batches that are bounded in rows and in bytes. It serves one thread. */
public interface RangeReader extends Closeable {
    /** Reads the next batch, and returns how many rows it has: 0 at the end. */
    int next() throws IOException;

    /** Returns the needed columns of the batch that was read last. The next batch may come in other vectors. */
    StructVector columns();

    /** Lets go of what the reader holds. The file itself is closed by the caller. */
    @Override
    default void close() throws IOException {}
}
