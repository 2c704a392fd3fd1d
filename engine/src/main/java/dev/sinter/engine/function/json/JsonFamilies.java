package dev.sinter.engine.function.json;

import java.util.List;

/** The families of functions on JSON. */
public final class JsonFamilies {
    private JsonFamilies() {}

    public static List<Class<?>> all() {
        return List.of(JsonFunctions.class);
    }
}
