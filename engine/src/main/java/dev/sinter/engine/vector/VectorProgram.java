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

    /** Returns how many blocks a page has, if it should take no more than so many bytes. */
    int blocks(long room) {
        long blockBytes = (long) ROWS * RowLayout.slotOffset(fields, fields);
        return (int) Math.max(1, Math.min(MAX_BLOCKS, room / blockBytes));
    }
}
