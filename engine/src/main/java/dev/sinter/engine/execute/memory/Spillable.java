package dev.sinter.engine.execute.memory;

/** Something that gives memory back, to disk, when the pool asks. */
public interface Spillable {
    /** Returns about how many bytes {@link #spill} would give back. */
    long revocableBytes();

    void spill();

    default void spillIfAsked(MemoryPool pool) {
        if (pool.asksBack(this::revocableBytes)) {
            spill();
        }
    }
}
