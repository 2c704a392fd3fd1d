package dev.sinter.engine.runtime;

import java.util.function.LongSupplier;

/** What every run offers to the functions in it. */
public final class RunKeys {
    /** The instant at which the run began, in microseconds since the epoch. */
    public static final Environment.Key<LongSupplier> START = new Environment.Key<>(LongSupplier.class);

    private RunKeys() {}
}
