package dev.sinter.spi.format;

import java.util.Optional;
import java.util.function.LongConsumer;

/** A run of a table's rows. It holds nothing open until it is read. */
public interface Split {
    /**
     * Starts to read the rows.
     *
     * @param bytesRead is told of the bytes taken from storage
     */
    BatchReader open(LongConsumer bytesRead);

    /** Returns roughly how many bytes of storage the rows take in all their columns, or 0 if that is not known. */
    default long storedBytes() {
        return 0;
    }

    /**
     * Returns bytes from which {@link Table#restore} makes this split again, in any process that has the same version of
     * the format. It is empty for rows that only this process can reach.
     */
    default Optional<byte[]> toBytes() {
        return Optional.empty();
    }
}
