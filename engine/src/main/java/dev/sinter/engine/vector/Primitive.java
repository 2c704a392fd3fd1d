package dev.sinter.engine.vector;

import dev.sinter.engine.runtime.Kernel;

/** The generated loop of one operation on one signature, which all calls of that kind share. */
public interface Primitive extends Kernel {
    /**
     * Applies the operation to some rows of a block. With a loop over the blocks too, the JIT compiler would take twice as
     * long. The result is null wherever an argument is.
     *
     * @param operands for each argument its register or, if it is a constant, its word; and then the result's register
     */
    void apply(long[] words, long[] operands, int block, long rows);
}
