package dev.sinter.engine.session;

import dev.sinter.spi.split.ClassSizes;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.Map;

/**
 * A statement ready to run on any tables of the same schemas. It is what the cache keeps.
 *
 * @param code what runs: the source of a query's rows, or a transform
 * @param explanation the optimized plan as text
 * @param classes the sizes of the generated classes, by name
 * @param holdsValues whether the values of parameters were compiled in, and not only their types
 */
record Compiled<T>(
        StructType schema,
        T code,
        String explanation,
        Map<String, ClassSizes> classes,
        List<StatementCatalog.TableUse> tables,
        boolean holdsValues) {
    long codeBytes() {
        return classes.values().stream()
                .flatMap(sizes -> sizes.methods().stream())
                .mapToLong(ClassSizes.MethodSize::codeBytes)
                .sum();
    }
}
