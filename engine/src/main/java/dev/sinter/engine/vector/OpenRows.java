package dev.sinter.engine.vector;

import static dev.sinter.engine.vector.VectorProgram.ALL_ROWS;
import static dev.sinter.engine.vector.VectorProgram.BLOCKS;
import static dev.sinter.engine.vector.VectorProgram.BLOCK_ROWS;
import static dev.sinter.engine.vector.VectorProgram.ROWS;
import static dev.sinter.engine.vector.VectorProgram.VALUES;

import dev.sinter.spi.memory.RowBuffer;
import dev.sinter.spi.memory.RowLayout;

/** The rows of a page, as the loop has written them, whose vectorized fields are still to be stored. */
final class OpenRows {
    private final RowBuffer buffer;
    private final int firstSlot;
    /** Where each row starts in the buffer. */
    private final int[] starts = new int[ROWS];

    private int size;

    OpenRows(RowBuffer buffer, int fields) {
        this.buffer = buffer;
        this.firstSlot = RowLayout.nullBytes(fields) / RowLayout.WORD;
    }

    void add(int start) {
        starts[size++] = start;
    }

    /** Returns how many rows have been ended, which is also the number of the one that the loop is writing. */
    int size() {
        return size;
    }

    int start(int row) {
        return starts[row];
    }

    void clear() {
        size = 0;
    }

    /** Writes the values of a register to a field of a range of rows, which is the one selected. */
    void store(long[] words, int register, int field, long mask, int from, int to) {
        int slot = firstSlot + field;
        for (int row = from; row < to; row++) {
            buffer.putLong(starts[row], slot, words[register + VALUES + row] & mask);
        }
        for (int block = 0; block < BLOCKS; block++) {
            for (long nulls = words[register + block] & words[ALL_ROWS + block]; nulls != 0; nulls &= nulls - 1) {
                int start = starts[block * BLOCK_ROWS + Long.numberOfTrailingZeros(nulls)];
                buffer.setBit(start, field);
                buffer.putLong(start, slot, 0);
            }
        }
    }
}
