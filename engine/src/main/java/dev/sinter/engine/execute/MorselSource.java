package dev.sinter.engine.execute;

import java.util.function.LongFunction;

/** The input of a pipeline: so many morsels, in the order of their rows. Any thread may open any of them, once. */
public record MorselSource(long size, LongFunction<Morsel> morsels) {}
