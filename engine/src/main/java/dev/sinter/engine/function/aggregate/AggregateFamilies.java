package dev.sinter.engine.function.aggregate;

import java.util.List;

/** The families of aggregate and window functions. */
public final class AggregateFamilies {
    private AggregateFamilies() {}

    public static List<Class<?>> all() {
        return List.of(BasicAggregates.class);
    }
}
