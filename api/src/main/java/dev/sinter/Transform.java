package dev.sinter;

import dev.sinter.types.StructType;
import java.util.List;

/**
 * A compiled statement over one row at a time of a table named {@code input}: it may select, filter, generate rows and
 * apply lambdas. It is immutable, and any number of threads may share it. Only Sinter implements this interface.
 */
public interface Transform {
    /** Returns the names and types of the input's columns. */
    StructType inputSchema();

    /** Returns the names and types of the result's columns. */
    StructType schema();

    /**
     * Returns what the statement reads of its input, such as {@code address.city}. {@code items[]} stands for the
     * elements of an array, and {@code tags{key}} and {@code tags{value}} for the halves of a map. A path that ends in
     * {@code ?} is read only for its length and for whether it is null.
     */
    List<String> inputPaths();

    /** Returns the optimized plan as text. */
    String explain();

    /** Returns an evaluator for one thread. Making one takes microseconds. */
    Evaluator newEvaluator();
}
