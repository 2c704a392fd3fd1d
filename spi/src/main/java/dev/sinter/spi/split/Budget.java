package dev.sinter.spi.split;

/**
 * How large the splitter lets methods and classes grow. Both figures are held against upper bounds, so what comes out
 * is smaller. What cannot be cut further, such as one call with its arguments, may exceed a very small budget.
 *
 * @param methodBytes bytes of bytecode in a method, below {@link #HUGE_METHOD_BYTES}
 * @param classConstants constant pool slots that the methods and fields of a class use
 */
public record Budget(int methodBytes, int classConstants) {
    /** The size from which HotSpot leaves a method to the interpreter. */
    public static final int HUGE_METHOD_BYTES = 8_000;

    /** The largest budget for a class. The rest of the pool is kept for the names of nested classes. */
    public static final int MAX_CLASS_CONSTANTS = 32_000;

    /**
     * Methods with room for HotSpot to inline what they call, which it does up to 8,000 bytes in all; and classes with
     * few enough fields that the JVM, which looks each up in a list, links them quickly.
     */
    public static final Budget DEFAULT = new Budget(2_500, 8_000);

    public Budget {
        if (methodBytes < 1 || methodBytes >= HUGE_METHOD_BYTES) {
            throw new IllegalArgumentException(
                    "A method's budget is 1 to " + (HUGE_METHOD_BYTES - 1) + " bytes, not " + methodBytes);
        }
        if (classConstants < 1 || classConstants > MAX_CLASS_CONSTANTS) {
            throw new IllegalArgumentException(
                    "A class's budget is 1 to " + MAX_CLASS_CONSTANTS + " constants, not " + classConstants);
        }
    }
}
