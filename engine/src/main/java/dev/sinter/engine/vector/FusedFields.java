package dev.sinter.engine.vector;

import dev.sinter.engine.runtime.Kernel;

/** Generated code that does for one row all that the instructions of a program do. */
public interface FusedFields extends Kernel {
    /** Reads the inputs of a row of a block, and writes its fields to the row that starts at a place of the buffer. */
    void fill(long[] words, int block, int row, int start);
}
