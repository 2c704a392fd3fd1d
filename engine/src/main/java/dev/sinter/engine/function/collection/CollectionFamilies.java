package dev.sinter.engine.function.collection;

import java.util.List;

/** The families of functions on arrays and maps. */
public final class CollectionFamilies {
    private CollectionFamilies() {}

    public static List<Class<?>> all() {
        return List.of(
                ArrayLambdas.class,
                Searches.class,
                Rearranging.class,
                Splicing.class,
                ArraySets.class,
                Sorting.class,
                Sequences.class,
                MapFunctions.class,
                MapLambdas.class);
    }
}
