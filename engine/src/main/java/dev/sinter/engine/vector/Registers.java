package dev.sinter.engine.vector;

import static dev.sinter.engine.vector.VectorProgram.ALL_ROWS;
import static dev.sinter.engine.vector.VectorProgram.BLOCKS;
import static dev.sinter.engine.vector.VectorProgram.BLOCK_ROWS;
import static dev.sinter.engine.vector.VectorProgram.VALUES;

import java.util.Arrays;

/** The registers and selections of a page, and what the instructions that need no primitive do to them. */
final class Registers {
    final long[] words;

    Registers(int words) {
        this.words = new long[words];
    }

    void put(int register, int row, long word) {
        words[register + row / BLOCK_ROWS] &= ~(1L << row);
        words[register + VALUES + row] = word;
    }

    void put(int register, int row, boolean value) {
        setBooleans(register + row / BLOCK_ROWS, 1L << row, 0, value ? -1 : 0);
    }

    void putNull(int register, int row) {
        words[register + row / BLOCK_ROWS] |= 1L << row;
    }

    /** Has the next instructions work on a range of rows. */
    void select(int from, int to) {
        for (int block = 0; block < BLOCKS; block++) {
            words[ALL_ROWS + block] = lowest(to - block * BLOCK_ROWS) & ~lowest(from - block * BLOCK_ROWS);
        }
    }

    private static long lowest(int bits) {
        return bits >= Long.SIZE ? -1 : (1L << Math.max(bits, 0)) - 1;
    }

    void copy(int selection, int source, int target) {
        for (int block = 0; block < BLOCKS; block++) {
            long rows = words[selection + block];
            int first = VALUES + block * BLOCK_ROWS;
            set(target + block, rows, words[source + block]);
            if (rows == -1) {
                System.arraycopy(words, source + first, words, target + first, BLOCK_ROWS);
                continue;
            }
            for (; rows != 0; rows &= rows - 1) {
                int value = first + Long.numberOfTrailingZeros(rows);
                words[target + value] = words[source + value];
            }
        }
    }

    void fill(int selection, int register, long word) {
        for (int block = 0; block < BLOCKS; block++) {
            long rows = words[selection + block];
            int first = register + VALUES + block * BLOCK_ROWS;
            words[register + block] &= ~rows;
            if (rows == -1) {
                Arrays.fill(words, first, first + BLOCK_ROWS, word);
                continue;
            }
            for (; rows != 0; rows &= rows - 1) {
                words[first + Long.numberOfTrailingZeros(rows)] = word;
            }
        }
    }

    void copyBooleans(int selection, int source, int target) {
        for (int block = 0; block < BLOCKS; block++) {
            setBooleans(target + block, words[selection + block], words[source + block], trues(source + block));
        }
    }

    void fillBooleans(int selection, int register, boolean value) {
        for (int block = 0; block < BLOCKS; block++) {
            setBooleans(register + block, words[selection + block], 0, value ? -1 : 0);
        }
    }

    void setNull(int selection, int register) {
        for (int block = 0; block < BLOCKS; block++) {
            words[register + block] |= words[selection + block];
        }
    }

    void testNull(int selection, int source, int target) {
        for (int block = 0; block < BLOCKS; block++) {
            setBooleans(target + block, words[selection + block], 0, words[source + block]);
        }
    }

    void splitByNull(int selection, int register, int chosen, int others) {
        for (int block = 0; block < BLOCKS; block++) {
            split(words[selection + block], words[register + block], chosen + block, others + block);
        }
    }

    void splitBy(boolean value, int selection, int register, int chosen, int others) {
        for (int block = 0; block < BLOCKS; block++) {
            split(words[selection + block], rowsWith(value, register + block), chosen + block, others + block);
        }
    }

    /** Copies booleans, but for those with a value that changes nothing: true in AND, and false in OR. */
    void connect(boolean neutral, int selection, int source, int target) {
        for (int block = 0; block < BLOCKS; block++) {
            long rows = words[selection + block] & ~rowsWith(neutral, source + block);
            setBooleans(target + block, rows, words[source + block], trues(source + block));
        }
    }

    // These take the word of a register's nulls, or of a selection, that belongs to one block.

    private long trues(int nulls) {
        return words[nulls + VALUES];
    }

    private long rowsWith(boolean value, int nulls) {
        return (value ? trues(nulls) : ~trues(nulls)) & ~words[nulls];
    }

    private void split(long rows, long bits, int chosen, int others) {
        words[chosen] = rows & bits;
        words[others] = rows & ~bits;
    }

    private void setBooleans(int at, long rows, long nulls, long trues) {
        set(at, rows, nulls);
        set(at + VALUES, rows, trues);
    }

    private void set(int at, long rows, long bits) {
        words[at] = (words[at] & ~rows) | (bits & rows);
    }
}
