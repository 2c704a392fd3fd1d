package dev.sinter.engine.function.logic;

import java.util.List;

/** The families of conditions and comparisons. */
public final class LogicFamilies {
    private LogicFamilies() {}

    public static List<Class<?>> all() {
        return List.of(Predicates.class, Conditionals.class);
    }
}
