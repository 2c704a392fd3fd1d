package dev.sinter.spi.vector;

/**
 * Stands for the values among which those of a vector are chosen, for as many batches as have the same object. A vector
 * that is constant has a dictionary of one entry.
 */
public final class Dictionary {
    private final int size;

    /** Creates a dictionary of so many entries, which is unlike any other. */
    public Dictionary(int size) {
        this.size = size;
    }

    /** Returns the number of entries. */
    public int size() {
        return size;
    }
}
