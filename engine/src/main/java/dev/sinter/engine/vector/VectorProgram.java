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
    /** The rows that one word of a selection stands for. */
    public static final int BLOCK_ROWS = Long.SIZE;

    /** The words of a selection. With fewer, more time goes into finding the next instruction. */
    public static final int BLOCKS = 4;

    /** The most rows in a page. */
    public static final int ROWS = BLOCKS * BLOCK_ROWS;

    /** Where the selection of all rows lies. */
    public static final int ALL_ROWS = 0;

    /** How far a register's values lie behind its start. */
    public static final int VALUES = BLOCKS;

    /** Returns how many bytes the fixed part of a row takes. */
    int rowBytes() {
        return RowLayout.slotOffset(fields, fields);
    }

    /** Returns how many rows a page has, if it should take no more than so many bytes. */
    int pageRows(long room) {
        return BLOCK_ROWS * (int) Math.max(1, Math.min(BLOCKS, room / BLOCK_ROWS / rowBytes()));
    }
}
