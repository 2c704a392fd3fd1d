package dev.sinter.engine.function.math;

/** The arithmetic that cannot fail and that the JVM has no instruction for, or only a slow one. */
public final class Numbers {
    private Numbers() {}

    /** Returns exactly {@code dividend % divisor}, and for the usual whole divisor many times faster. */
    public static double remainder(double dividend, double divisor) {
        double size = Math.abs(dividend);
        double step = Math.abs(divisor);
        if (size < 0x1p52 && step < 0x1p52 && step == Math.rint(step)) {
            // Each step is exact but the quotient, which may round up to the next whole number.
            double rest = size - Math.floor(size / step) * step;
            return Math.copySign(rest < 0 ? rest + step : rest, dividend);
        }
        return dividend % divisor;
    }

    public static int positiveRemainder(int dividend, int divisor) {
        int rest = dividend % divisor;
        if (divisor > 0) {
            return rest + (rest >> 31 & divisor);
        }
        return rest < 0 ? (rest + divisor) % divisor : rest;
    }

    public static long positiveRemainder(long dividend, long divisor) {
        long rest = dividend % divisor;
        if (divisor > 0) {
            return rest + (rest >> 63 & divisor);
        }
        return rest < 0 ? (rest + divisor) % divisor : rest;
    }

    public static float positiveRemainder(float dividend, float divisor) {
        float rest = dividend % divisor;
        return rest < 0 ? (rest + divisor) % divisor : rest;
    }

    public static double positiveRemainder(double dividend, double divisor) {
        double rest = remainder(dividend, divisor);
        return rest < 0 ? remainder(rest + divisor, divisor) : rest;
    }

    public static double sign(double value) {
        return Math.signum(value);
    }
}
