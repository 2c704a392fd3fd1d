package dev.sinter;

import dev.sinter.types.StructType;
import java.util.List;

/**
 * A compiled statement over one row at a time of a table named {@code input}: it may select, filter, generate rows and
 * apply lambdas. It may look values up in registered tables. Only Sinter implements this interface.
 *
 * <p>It is an {@link Evaluator} that any number of threads, virtual ones too, may call at once. Code is generated at the
 * first call with each kind of input and of result.
 */
public interface Transform extends Evaluator {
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

    /** Returns an evaluator for one thread, which has its own scratch memory and random numbers. */
    Evaluator newEvaluator();
}
