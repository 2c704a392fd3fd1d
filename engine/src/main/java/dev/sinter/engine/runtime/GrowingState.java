package dev.sinter.engine.runtime;

import java.util.function.LongConsumer;

/** The state of an aggregate that grows with its group, and asks the memory budget before it does. */
abstract class GrowingState {
    /** Roughly what the object and its first small arrays take. */
    private static final int OVERHEAD = 96;

    final LongConsumer reserve;

    GrowingState(LongConsumer reserve) {
        this.reserve = reserve;
        reserve.accept(OVERHEAD);
    }

    /** Becomes empty, and keeps its memory. */
    abstract void clear();
}
