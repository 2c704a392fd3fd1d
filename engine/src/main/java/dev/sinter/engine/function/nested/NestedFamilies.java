package dev.sinter.engine.function.nested;

import java.util.List;

/** The families of functions on arrays, maps and structs. */
public final class NestedFamilies {
    private NestedFamilies() {}

    public static List<Class<?>> all() {
        return List.of(Constructors.class, Accessors.class, Generators.class);
    }
}
