package dev.sinter.engine.execute.aggregate;

import dev.sinter.engine.execute.PipelineKernel;
import dev.sinter.engine.runtime.GroupStates;

/** The generated half of an aggregation: the loop that adds rows to a table, and the merging of two states. */
public interface AggregationKernel extends PipelineKernel {
    void merge(GroupStates states, int group, GroupStates later, int laterGroup);
}
