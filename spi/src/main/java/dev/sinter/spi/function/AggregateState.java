package dev.sinter.spi.function;

import dev.sinter.Row;
import org.jspecify.annotations.Nullable;

/**
 * What an aggregate knows of some rows of one group. A group's rows may be divided among any number of states, in any
 * order, which are then serialized and merged. One thread at a time uses a state, and may call its methods in any order.
 */
public interface AggregateState {
    /** Takes in the arguments of a row. They are valid only until this returns. */
    void add(Row arguments);

    /** Returns the state as bytes, which this state must not change afterwards. They do not outlive the statement's run. */
    byte[] serialize();

    /** Takes in the rows of another state of the same call, given what it serialized to. The bytes must not be changed. */
    void merge(byte[] other);

    /** Returns the result for the rows so far, as {@link ScalarFunction#apply} does. */
    @Nullable
    Object result();

    /** Returns roughly how much of the heap the state takes, for the memory budget. It is asked after every change. */
    long memoryBytes();
}
