package dev.sinter.engine.execute;

import dev.sinter.engine.execute.memory.Spillable;

/**
 * The last stage of a pipeline, in an operator that keeps rows. Each driver has one of its own, which is asked between
 * batches to spill, and {@link Agenda#collect} hands them all to the operator's merge.
 */
public interface Collector extends Stage, Spillable {}
