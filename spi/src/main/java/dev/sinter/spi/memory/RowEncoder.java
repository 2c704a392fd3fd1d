package dev.sinter.spi.memory;

/** Writes a caller's objects as rows of one schema. It serves one thread at a time. */
public interface RowEncoder {
    /** Adds a row to one of its provider's buffers, or throws an error that names the path of the value at fault. */
    void encode(Object row, RowBuffer target);
}
