package dev.sinter.backend.janino;

/** Spells primitive constants so that they read back bit for bit. */
final class Literals {
    private Literals() {}

    static String of(Object value, Imports imports) {
        if (value instanceof Long) {
            return value + "L";
        } else if (value instanceof Double number && !Double.isFinite(number)) {
            long bits = Double.doubleToRawLongBits(number);
            boolean isNamed = bits == Double.doubleToLongBits(number);
            return imports.nameOf(Double.class) + (isNamed ? nonFinite(number) : ".longBitsToDouble(" + bits + "L)");
        } else if (value instanceof Float number && !Float.isFinite(number)) {
            int bits = Float.floatToRawIntBits(number);
            boolean isNamed = bits == Float.floatToIntBits(number);
            return imports.nameOf(Float.class) + (isNamed ? nonFinite(number) : ".intBitsToFloat(" + bits + ")");
        }
        return value instanceof Float ? value + "F" : value.toString();
    }

    private static String nonFinite(double number) {
        if (Double.isNaN(number)) {
            return ".NaN";
        }
        return number > 0 ? ".POSITIVE_INFINITY" : ".NEGATIVE_INFINITY";
    }
}
