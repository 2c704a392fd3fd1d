package dev.sinter.engine.execute;

import java.util.concurrent.Executor;

/** The threads that all runs of a {@code Sinter} share. They take tasks in the order in which those came. */
public interface ThreadPool extends Executor {
    /** Returns whether a task waits for a thread. */
    boolean isWanted();
}
