package dev.sinter.engine.runtime;

/** SQL's order of floating-point numbers: the zeros are equal, and NaN equals itself and is the greatest. */
public final class Floats {
    private Floats() {}

    public static boolean equal(double left, double right) {
        return left == right || (Double.isNaN(left) && Double.isNaN(right));
    }

    public static boolean less(double left, double right) {
        return left < right || (Double.isNaN(right) && !Double.isNaN(left));
    }

    public static int compare(double left, double right) {
        return left == right ? 0 : Double.compare(left, right);
    }

    /** Gives equal numbers equal bits, for use in keys. */
    public static double normalize(double value) {
        return Double.isNaN(value) ? Double.NaN : value + 0.0;
    }

    public static float normalize(float value) {
        return Float.isNaN(value) ? Float.NaN : value + 0.0f;
    }

    /** Returns a long that orders as {@link Double#compare} orders the value. */
    public static long toOrdered(double value) {
        long bits = Double.doubleToLongBits(value);
        return bits ^ (bits >> 63 >>> 1);
    }

    static double fromOrdered(long ordered) {
        return Double.longBitsToDouble(ordered ^ (ordered >> 63 >>> 1));
    }
}
