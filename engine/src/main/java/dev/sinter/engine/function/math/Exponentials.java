package dev.sinter.engine.function.math;

import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.runtime.Outcome;

/**
 * Powers, roots and logarithms. Each uses {@link StrictMath} or {@link Math} as Spark does, since the two can differ in
 * the last bit.
 */
public final class Exponentials {
    private static final String UNARY = "(double) -> double";
    private static final String BINARY = "(double, double) -> double";
    static final double LN_2 = StrictMath.log(2);
    private static final int GREATEST_FACTORIAL = 20;

    private Exponentials() {}

    @SqlFunction(name = "e", signature = "() -> double", doc = "The base of the natural logarithm.")
    public static double e() {
        return Math.E;
    }

    @SqlFunction(name = "exp", signature = UNARY, doc = "e raised to a power.")
    public static double exp(double x) {
        return StrictMath.exp(x);
    }

    @SqlFunction(name = "expm1", signature = UNARY, doc = "exp(x) - 1, accurate for a small x.")
    public static double expm1(double x) {
        return StrictMath.expm1(x);
    }

    @SqlFunction(
            name = {"pow", "power"},
            signature = BINARY,
            doc = "A number raised to a power.")
    public static double pow(double base, double exponent) {
        return StrictMath.pow(base, exponent);
    }

    @SqlFunction(name = "sqrt", signature = UNARY, doc = "The square root, or NaN for a negative number.")
    public static double sqrt(double x) {
        return Math.sqrt(x);
    }

    @SqlFunction(name = "cbrt", signature = UNARY, doc = "The cube root.")
    public static double cbrt(double x) {
        return Math.cbrt(x);
    }

    @SqlFunction(name = "hypot", signature = BINARY, doc = "sqrt(x * x + y * y), with no overflow on the way.")
    public static double hypot(double x, double y) {
        return Math.hypot(x, y);
    }

    @SqlFunction(
            name = {"ln", "log"},
            signature = UNARY,
            doc = "The natural logarithm, or null unless the number is positive.")
    public static double ln(double x, Outcome outcome) {
        return x <= 0 ? outcome.none() : StrictMath.log(x);
    }

    @SqlFunction(
            name = "log",
            signature = BINARY,
            doc = "The logarithm to the base given first, or null unless both numbers are positive.")
    public static double log(double base, double x, Outcome outcome) {
        return base <= 0 || x <= 0 ? outcome.none() : StrictMath.log(x) / StrictMath.log(base);
    }

    @SqlFunction(
            name = "log2",
            signature = UNARY,
            doc = "The logarithm to base 2, or null unless the number is positive.")
    public static double log2(double x, Outcome outcome) {
        return ln(x, outcome) / LN_2;
    }

    @SqlFunction(
            name = "log10",
            signature = UNARY,
            doc = "The logarithm to base 10, or null unless the number is positive.")
    public static double log10(double x, Outcome outcome) {
        return x <= 0 ? outcome.none() : StrictMath.log10(x);
    }

    @SqlFunction(
            name = "log1p",
            signature = UNARY,
            doc = "ln(1 + x), accurate for a small x, or null unless x is above -1.")
    public static double log1p(double x, Outcome outcome) {
        return x <= -1 ? outcome.none() : StrictMath.log1p(x);
    }

    @SqlFunction(
            name = "factorial",
            signature = "(int) -> bigint",
            doc = "The product of the integers up to n, or null unless n is from 0 to 20.")
    public static long factorial(int n, Outcome outcome) {
        if (n < 0 || n > GREATEST_FACTORIAL) {
            return outcome.none();
        }
        long product = 1;
        for (int factor = 2; factor <= n; factor++) {
            product *= factor;
        }
        return product;
    }
}
