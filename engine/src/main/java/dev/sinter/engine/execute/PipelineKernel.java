package dev.sinter.engine.execute;

import dev.sinter.engine.runtime.Kernel;

/** The generated loop of a stage. */
public interface PipelineKernel extends Kernel {
    /** Takes the turns of a batch between two indexes. If it returns true, it has paused, and the same call resumes it. */
    boolean consume(Batch batch, int from, int to);
}
