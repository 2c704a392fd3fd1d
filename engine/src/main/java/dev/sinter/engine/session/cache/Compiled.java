package dev.sinter.engine.session.cache;

import dev.sinter.spi.split.ClassSizes;
import dev.sinter.types.StructType;
import java.util.Map;

/**
 * A statement ready to run on any tables of the same schemas. It is what the cache keeps.
 *
 * @param code what runs: the source of a query's rows, or a transform
 * @param classes the sizes of the generated classes, by name
 * @param holdsValues whether the values of parameters were compiled in, and not only their types
 * @param constantBytes roughly how much of the heap its constants keep
 */
public record Compiled<T>(
        StructType schema,
        T code,

        Map<String, ClassSizes> classes,
        Dependencies dependencies,
        boolean holdsValues,
        long constantBytes) {
    /** Returns what keeping this costs, in about bytes. */
    public long weight() {
        return constantBytes
                + classes.values().stream()
                        .flatMap(sizes -> sizes.methods().stream())
                        .mapToLong(ClassSizes.MethodSize::codeBytes)
                        .sum();
    }
}
