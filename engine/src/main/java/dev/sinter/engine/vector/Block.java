package dev.sinter.engine.vector;

import static dev.sinter.engine.vector.VectorProgram.ALL_ROWS;
import static dev.sinter.engine.vector.VectorProgram.ROWS;
import static dev.sinter.engine.vector.VectorProgram.VALUES;

import dev.sinter.spi.memory.RowBuffer;
import dev.sinter.spi.memory.RowLayout;
import java.util.Arrays;

/** The registers and selections of up to 64 rows, and what the instructions that need no primitive do to them. */
final class Block {
    final long[] words;

    private final int nullBytes;
    private final RowBuffer buffer;
    /** Where each row starts in the buffer. */
    private final int[] starts = new int[ROWS];
    /** How many rows have been ended, which is also the number of the one that the loop is writing. */
    private int size;

    Block(VectorProgram program, RowBuffer buffer) {
        this.words = new long[program.words()];
        this.nullBytes = RowLayout.nullBytes(program.fields());
        this.buffer = buffer;
    }

    void put(int register, long word) {
        words[register] &= ~(1L << size);
        words[register + VALUES + size] = word;
    }

    void put(int register, boolean value) {
        setBooleans(register, 1L << size, value ? -1 : 0);
    }

    void putNull(int register) {
        words[register] |= 1L << size;
    }

    void endRow(int start) {
        starts[size++] = start;
    }

    int size() {
        return size;
    }

    int start(int row) {
        return starts[row];
    }

    void clear() {
        size = 0;
    }

    /** Has the next instructions work on a range of rows that is not empty. */
    void select(int from, int to) {
        words[ALL_ROWS] = (-1L >>> (ROWS - to)) & (-1L << from);
    }

    void execute(Instruction step) {
        long rows = words[step.rows()];
        int register = step.operand(0);
        long nulls = words[register];
        long trues = words[register + VALUES] & ~nulls;
        long falses = ~(trues | nulls);
        switch (step.opcode()) {
            case COPY -> copy(register, step.operand(1), rows);
            case COPY_BOOLEAN -> copyBooleans(step.operand(1), rows, nulls, trues);
            case FILL -> fill(register, step.operands()[1], rows);
            case FILL_BOOLEAN -> setBooleans(register, rows, -step.operands()[1]);
            case SET_NULL -> words[register] |= rows;
            case TEST_NULL -> setBooleans(step.operand(1), rows, nulls);
            case SPLIT_BY_NULL -> split(step, rows, nulls);
            case SPLIT_BY_TRUE -> split(step, rows, trues);
            case SPLIT_BY_FALSE -> split(step, rows, falses);
            case AND -> copyBooleans(step.operand(1), rows & ~trues, nulls, trues);
            case OR -> copyBooleans(step.operand(1), rows & ~falses, nulls, trues);
            case STORE -> store(register, step.operand(1), step.operands()[2], rows);
            case APPLY -> throw new IllegalArgumentException("a primitive has to do this");
        }
    }

    private void set(int selection, long rows, long bits) {
        words[selection] = (words[selection] & ~rows) | (bits & rows);
    }

    private void setBooleans(int register, long rows, long trues) {
        copyBooleans(register, rows, 0, trues);
    }

    private void copyBooleans(int register, long rows, long nulls, long trues) {
        set(register, rows, nulls);
        set(register + VALUES, rows, trues);
    }

    private void copy(int source, int target, long rows) {
        if (rows == -1) {
            System.arraycopy(words, source, words, target, VALUES + ROWS);
            return;
        }
        set(target, rows, words[source]);
        for (long rest = rows; rest != 0; rest &= rest - 1) {
            int value = VALUES + Long.numberOfTrailingZeros(rest);
            words[target + value] = words[source + value];
        }
    }

    private void fill(int register, long word, long rows) {
        words[register] &= ~rows;
        if (rows == -1) {
            Arrays.fill(words, register + VALUES, register + VALUES + ROWS, word);
            return;
        }
        for (long rest = rows; rest != 0; rest &= rest - 1) {
            words[register + VALUES + Long.numberOfTrailingZeros(rest)] = word;
        }
    }

    private void split(Instruction step, long rows, long chosen) {
        words[step.operand(1)] = rows & chosen;
        words[step.operand(2)] = rows & ~chosen;
    }

    /** A row that the loop left unfinished is evaluated only for its error, and has no place to store to. */
    private void store(int register, int field, long mask, long rows) {
        int from = Long.numberOfTrailingZeros(rows);
        int to = Math.min(size, ROWS - Long.numberOfLeadingZeros(rows));
        int slot = nullBytes / RowLayout.WORD + field;
        for (int row = from; row < to; row++) {
            buffer.putLong(starts[row], slot, words[register + VALUES + row] & mask);
        }
        for (long nulls = from < to ? words[register] & rows : 0; nulls != 0; nulls &= nulls - 1) {
            int start = starts[Long.numberOfTrailingZeros(nulls)];
            buffer.setBit(start, field);
            buffer.putLong(start, slot, 0);
        }
    }
}
