package dev.sinter.engine.evaluate;

import dev.sinter.engine.runtime.Kernel;
import java.util.List;

/** The generated code of one {@link KernelKind} of a transform. */
public interface RowKernel extends Kernel {
    /**
     * Evaluates one input row, which is a slice unless the kernel reads objects. Rows go to the {@link RowHandler}, and
     * maps to {@code results}.
     */
    void evaluate(Object input, List<Object> results);
}
