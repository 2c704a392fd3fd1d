package dev.sinter.engine.function.math;

import java.util.List;

/** The families of functions on numbers. */
public final class MathFamilies {
    private MathFamilies() {}

    public static List<Class<?>> all() {
        return List.of(Operators.class, Rounding.class, Bitwise.class);
    }
}
