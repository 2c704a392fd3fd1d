package dev.sinter.engine.execute;

/** Some input rows, in one of the forms that generated code reads. A batch is valid until the next is asked for. */
public interface Batch {
    /** Returns how many turns the loop over it has. */
    int size();

    /** Consecutive numbers of a range. */
    record Numbers(int size, long first) implements Batch {}
}
