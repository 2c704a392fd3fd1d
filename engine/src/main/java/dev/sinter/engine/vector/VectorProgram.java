package dev.sinter.engine.vector;

import dev.sinter.engine.runtime.Environment;
import dev.sinter.spi.memory.RowLayout;
import java.util.List;
import java.util.function.Function;

/**
 * How to compute the fields that a generated loop leaves open in its rows.
 *
 * @param fields how many a row has in all
 * @param words how many the registers and selections take
 */
public record VectorProgram(
        int fields,
        List<Instruction> instructions,
        int words,
        List<Function<Environment, Primitive>> primitives,
        TierUp tierUp) {
    /** The rows in a block. */
    public static final int ROWS = Long.SIZE;

    /** Where the selection of all rows lies. */
    public static final int ALL_ROWS = 0;

    /** How far a register's values lie behind its start. */
    public static final int VALUES = 1;

    /** Each instruction runs for several blocks in a row, so that the processor predicts most of the jumps to it. */
    private static final int MAX_BLOCKS = 4;

    private static final int LARGEST_PAGE = 6 << 20;

    /** Returns the rows of a page: whole blocks, and fewer of them if the rows are very wide. */
    public int pageRows() {
        int blockBytes = ROWS * Math.min(LARGEST_PAGE / ROWS, RowLayout.slotOffset(fields, fields));
        return ROWS * Math.min(MAX_BLOCKS, LARGEST_PAGE / blockBytes);
    }

    /** Returns the bytes at which a page is full before it has all its rows, as it is if they are mostly text. */
    public int pageBytes() {
        return (int) Math.min(2 * LARGEST_PAGE, 2L * pageRows() * RowLayout.slotOffset(fields, fields));
    }
}
