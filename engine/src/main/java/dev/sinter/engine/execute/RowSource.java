package dev.sinter.engine.execute;

/** A compiled operator. It is immutable, and serves any number of runs at once. */
public interface RowSource {
    /**
     * Puts on an agenda the steps that take this operator's rows into a sink. It reaches its inputs only through the
     * agenda, so that a deep plan needs no deep stack.
     */
    void produce(Agenda agenda, Sink sink);
}
