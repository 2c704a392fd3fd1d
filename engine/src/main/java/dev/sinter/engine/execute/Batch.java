package dev.sinter.engine.execute;

import dev.sinter.spi.vector.StructVector;

/** Some input rows, in one of the forms that generated code reads. A batch is valid only while it is being handed over. */
public interface Batch {
    int size();

    /** Rows as column vectors. */
    record Vectors(int size, StructVector columns) implements Batch {}

    /** Consecutive numbers of a range. */
    record Numbers(int size, long first) implements Batch {}
}
