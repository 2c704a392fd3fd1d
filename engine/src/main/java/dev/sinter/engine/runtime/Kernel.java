package dev.sinter.engine.runtime;

/** A generated class. An instance serves one thread. */
public interface Kernel {
    /** Returns the number of the last place that the code reached of those that can fail; 0 before any. */
    int site();
}
