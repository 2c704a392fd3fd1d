package dev.sinter.engine.evaluate;

import dev.sinter.engine.runtime.Kernel;
import dev.sinter.engine.runtime.Slice;

/** The generated code of a transform. It writes each row that it gives to the {@link RowHandler}. */
public interface RowKernel extends Kernel {
    void evaluate(Slice input);
}
