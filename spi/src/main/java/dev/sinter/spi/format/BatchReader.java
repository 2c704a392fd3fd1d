package dev.sinter.spi.format;

import dev.sinter.spi.vector.StructVector;

/** Reads the rows of one split in batches that are bounded in rows and in bytes. It serves one thread. */
public interface BatchReader extends AutoCloseable {
    /** Reads the next batch, and returns how many rows it has: 0 at the end. */
    int next();

    /** Returns the columns of the batch that was read last. There is a vector for whatever the request needs. The next batch may come in other vectors. */
    StructVector columns();

    @Override
    void close();
}
