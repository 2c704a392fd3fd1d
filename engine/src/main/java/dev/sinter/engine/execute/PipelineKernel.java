package dev.sinter.engine.execute;

import dev.sinter.engine.runtime.Kernel;

/** The generated loop of a pipeline. */
public interface PipelineKernel extends Kernel {
    void consume(Batch batch);
}
