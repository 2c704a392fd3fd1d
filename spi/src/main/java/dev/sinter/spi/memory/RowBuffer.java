package dev.sinter.spi.memory;

/**
 * Growable memory into which rows are written in the {@link RowLayout}. It serves one thread at a time.
 *
 * <p>Places are byte offsets from the start, and stay valid as the buffer grows. Only the methods that add to the end
 * check the capacity. The {@code put} methods check nothing: they may only write where space has been added.
 * They take a place and an index, which counts values of their width from there, as in an array.
 */
public interface RowBuffer {
    /** Returns the number of bytes in use, which is where the next addition will start. */
    int size();

    /** Drops everything from {@code size} on. */
    void truncate(int size);

    /** Returns the memory, for reading the first {@link #size} bytes. Growing replaces it, leaving the old one whole. */
    byte[] array();

    /** Adds {@code bytes} bytes, whose content is undefined until they are put, and returns where they start. */
    int reserve(int bytes);

    /** Adds the fixed part of a row with its null bits clear, and returns where it starts. Every slot must be put. */
    int startRow(int fieldCount);

    /**
     * Adds the fixed part of an array, with its length set and its null bits and padding clear, and returns where it
     * starts. Every element must be put.
     */
    int startArray(int length, int elementWidth);

    /** Adds bytes, and zeros up to a whole word. Returns where they start. */
    int append(byte[] source, int offset, int length);

    /** Sets bit {@code index} of the null bits that start at {@code at}. */
    void setBit(int at, int index);

    /** Writes the low byte of {@code value}. */
    void putByte(int at, int index, int value);

    /** Writes the low two bytes of {@code value}. */
    void putShort(int at, int index, int value);

    /** Writes four bytes. */
    void putInt(int at, int index, int value);

    /** Writes eight bytes. */
    void putLong(int at, int index, long value);

    /** Writes four bytes. */
    void putFloat(int at, int index, float value);

    /** Writes eight bytes. */
    void putDouble(int at, int index, double value);

    /** Writes a run of integers, each cut to {@code width} bytes: 1, 2, 4 or 8. */
    void putIntegers(int at, int width, long[] source, int from, int count);

    /** Writes a run of floats ({@code width} 4) or doubles (8). */
    void putFractions(int at, int width, double[] source, int from, int count);
}
