package dev.sinter.engine.runtime;

import java.util.function.IntSupplier;
import java.util.function.LongSupplier;

/** What every run offers to generated code. */
public final class RunKeys {
    /** The instant at which the run began, in microseconds from 1970. */
    public static final Environment.Key<LongSupplier> START = new Environment.Key<>(LongSupplier.class);
    /** The index of the split that is being read, plus the number of steps that a recursion has taken. */
    public static final Environment.Key<IntSupplier> PARTITION = new Environment.Key<>(IntSupplier.class);
    /** Gives a seed to each random function that has none, when its generated class is instantiated. */
    public static final Environment.Key<LongSupplier> SEEDS = new Environment.Key<>(LongSupplier.class);

    public static final Environment.Key<IdRanges> ID_RANGES = new Environment.Key<>(IdRanges.class);

    private RunKeys() {}
}
