package dev.sinter.engine.function.math;

import dev.sinter.engine.function.SqlFunction;

/** Circular and hyperbolic functions. Angles are in radians. */
public final class Trigonometry {
    private static final String UNARY = "(double) -> double";
    /** Beyond this, or below its reciprocal, adding 1 to a square, or a square to 1, changes nothing. */
    private static final double LARGE = 0x1p28;

    private Trigonometry() {}

    @SqlFunction(
            name = "pi",
            signature = "() -> double",
            doc = "The ratio of the circumference of a circle to its diameter.")
    public static double pi() {
        return Math.PI;
    }

    @SqlFunction(name = "degrees", signature = UNARY, doc = "An angle in radians, in degrees.")
    public static double degrees(double x) {
        return Math.toDegrees(x);
    }

    @SqlFunction(name = "radians", signature = UNARY, doc = "An angle in degrees, in radians.")
    public static double radians(double x) {
        return Math.toRadians(x);
    }

    @SqlFunction(name = "sin", signature = UNARY, doc = "The sine of an angle in radians.")
    public static double sin(double x) {
        return Math.sin(x);
    }

    @SqlFunction(name = "cos", signature = UNARY, doc = "The cosine of an angle in radians.")
    public static double cos(double x) {
        return Math.cos(x);
    }

    @SqlFunction(name = "tan", signature = UNARY, doc = "The tangent of an angle in radians.")
    public static double tan(double x) {
        return Math.tan(x);
    }

    @SqlFunction(name = "csc", signature = UNARY, doc = "The cosecant of an angle in radians.")
    public static double csc(double x) {
        return 1 / Math.sin(x);
    }

    @SqlFunction(name = "sec", signature = UNARY, doc = "The secant of an angle in radians.")
    public static double sec(double x) {
        return 1 / Math.cos(x);
    }

    @SqlFunction(name = "cot", signature = UNARY, doc = "The cotangent of an angle in radians.")
    public static double cot(double x) {
        return 1 / Math.tan(x);
    }

    @SqlFunction(name = "asin", signature = UNARY, doc = "The angle in radians that has this sine.")
    public static double asin(double x) {
        return Math.asin(x);
    }

    @SqlFunction(name = "acos", signature = UNARY, doc = "The angle in radians that has this cosine.")
    public static double acos(double x) {
        return Math.acos(x);
    }

    @SqlFunction(name = "atan", signature = UNARY, doc = "The angle in radians that has this tangent.")
    public static double atan(double x) {
        return Math.atan(x);
    }

    @SqlFunction(
            name = "atan2",
            signature = "(double, double) -> double",
            doc = "The angle in radians of the point whose y and x are given, in that order.")
    public static double atan2(double y, double x) {
        return Math.atan2(y + 0.0, x + 0.0);
    }

    @SqlFunction(name = "sinh", signature = UNARY, doc = "The hyperbolic sine.")
    public static double sinh(double x) {
        return Math.sinh(x);
    }

    @SqlFunction(name = "cosh", signature = UNARY, doc = "The hyperbolic cosine.")
    public static double cosh(double x) {
        return Math.cosh(x);
    }

    @SqlFunction(name = "tanh", signature = UNARY, doc = "The hyperbolic tangent.")
    public static double tanh(double x) {
        return Math.tanh(x);
    }

    @SqlFunction(name = "asinh", signature = UNARY, doc = "The inverse hyperbolic sine.")
    public static double asinh(double x) {
        double size = Math.abs(x);
        if (size < 1 / LARGE) {
            return x;
        }
        if (size > LARGE) {
            return Math.copySign(StrictMath.log(size) + Exponentials.LN_2, x);
        }
        double root = Math.sqrt(x * x + 1);
        return Math.copySign(
                size > 2 ? StrictMath.log(2 * size + 1 / (root + size)) : StrictMath.log1p(size + x * x / (1 + root)),
                x);
    }

    @SqlFunction(name = "acosh", signature = UNARY, doc = "The inverse hyperbolic cosine, or NaN below 1.")
    public static double acosh(double x) {
        if (x < 1) {
            return Double.NaN;
        }
        if (x >= LARGE) {
            return StrictMath.log(x) + Exponentials.LN_2;
        }
        double excess = x - 1;
        return x > 2
                ? StrictMath.log(2 * x - 1 / (x + Math.sqrt(x * x - 1)))
                : StrictMath.log1p(excess + Math.sqrt(2 * excess + excess * excess));
    }

    @SqlFunction(name = "atanh", signature = UNARY, doc = "The inverse hyperbolic tangent.")
    public static double atanh(double x) {
        return 0.5 * (StrictMath.log1p(x) - StrictMath.log1p(-x));
    }
}
