package dev.sinter.engine.function.cast;

import java.util.List;

/** The families of conversions. */
public final class CastFamilies {
    private CastFamilies() {}

    public static List<Class<?>> all() {
        return List.of(Conversions.class);
    }
}
