package dev.sinter.spi.format;

import dev.sinter.spi.vector.Vector;

/** Reads values of one type from UTF-8 text. It serves one thread. */
public interface TextParser {
    /**
     * Stores the value of a text at a position of a vector for the type, and leaves the null flags alone.
     *
     * @return false if the text is no value of the type
     */
    boolean parse(byte[] text, int start, int length, Vector target, int position);
}
