package dev.sinter.spi.format;

import java.util.function.LongConsumer;

/** A run of a table's rows. It holds nothing open until it is read. */
public interface Split {
    /**
     * Starts to read the rows.
     *
     * @param bytesRead is told of the bytes taken from storage
     */
    BatchReader open(LongConsumer bytesRead);
}
