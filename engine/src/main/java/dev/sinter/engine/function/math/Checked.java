package dev.sinter.engine.function.math;

import static dev.sinter.ErrorCondition.ARITHMETIC_OVERFLOW;
import static dev.sinter.ErrorCondition.BINARY_ARITHMETIC_OVERFLOW;
import static dev.sinter.ErrorCondition.DIVIDE_BY_ZERO;
import static dev.sinter.ErrorCondition.REMAINDER_BY_ZERO;

import dev.sinter.SinterException;

/**
 * Integer arithmetic that raises on overflow. Each method takes its position in the SQL text, which costs nothing
 * until it fails, and stays small so that thousands of calls are inlined.
 */
public final class Checked {
    private static final String ADVICE =
            "Cast an operand to a wider type, or use a try_ function such as try_add to get null instead.";

    private Checked() {}

    public static int add(int left, int right, int position) {
        try {
            return Math.addExact(left, right);
        } catch (ArithmeticException overflow) {
            throw overflow(left, '+', right, position);
        }
    }

    public static long add(long left, long right, int position) {
        try {
            return Math.addExact(left, right);
        } catch (ArithmeticException overflow) {
            throw overflow(left, '+', right, position);
        }
    }

    public static int subtract(int left, int right, int position) {
        try {
            return Math.subtractExact(left, right);
        } catch (ArithmeticException overflow) {
            throw overflow(left, '-', right, position);
        }
    }

    public static long subtract(long left, long right, int position) {
        try {
            return Math.subtractExact(left, right);
        } catch (ArithmeticException overflow) {
            throw overflow(left, '-', right, position);
        }
    }

    public static int multiply(int left, int right, int position) {
        try {
            return Math.multiplyExact(left, right);
        } catch (ArithmeticException overflow) {
            throw overflow(left, '*', right, position);
        }
    }

    public static long multiply(long left, long right, int position) {
        try {
            return Math.multiplyExact(left, right);
        } catch (ArithmeticException overflow) {
            throw overflow(left, '*', right, position);
        }
    }

    public static long divide(long left, long right, int position) {
        if (left == Long.MIN_VALUE && right == -1) {
            throw overflow(left, '/', right, position);
        }
        return left / right;
    }

    /** Checks the result of an operator on tinyints or smallints. */
    public static int fit(int result, int bits, int position) {
        if (result >> (bits - 1) != result >> 31) {
            throw new SinterException(
                            BINARY_ARITHMETIC_OVERFLOW, result + " does not fit in " + bits + " bits. " + ADVICE)
                    .at(position);
        }
        return result;
    }

    /** Refuses the least integer of a width, which alone has no opposite. */
    public static void requireOpposite(long value, int bits, int position) {
        if (value == -1L << (bits - 1)) {
            throw new SinterException(
                            ARITHMETIC_OVERFLOW,
                            "The opposite of " + value + " does not fit in its type. Cast it to a wider one.")
                    .at(position);
        }
    }

    public static boolean sumOverflows(long left, long right) {
        long sum = left + right;
        return ((left ^ sum) & (right ^ sum)) < 0;
    }

    public static boolean differenceOverflows(long left, long right) {
        return ((left ^ right) & (left ^ (left - right))) < 0;
    }

    public static boolean productOverflows(long left, long right) {
        return Math.multiplyHigh(left, right) != (left * right) >> 63;
    }

    public static SinterException divideByZero() {
        return new SinterException(DIVIDE_BY_ZERO, "The divisor is zero. Use try_divide to get null instead.");
    }

    public static SinterException remainderByZero() {
        return new SinterException(REMAINDER_BY_ZERO, "The divisor is zero. Use try_mod to get null instead.");
    }

    private static SinterException overflow(long left, char operator, long right, int position) {
        return new SinterException(ARITHMETIC_OVERFLOW, left + " " + operator + " " + right + " overflows. " + ADVICE)
                .at(position);
    }
}
