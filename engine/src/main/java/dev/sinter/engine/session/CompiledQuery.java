package dev.sinter.engine.session;

import dev.sinter.engine.execute.RowSource;
import dev.sinter.spi.split.ClassSizes;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.Map;

/**
 * A statement ready to run on any tables of the same schemas. It is what the cache keeps.
 *
 * @param explanation the optimized plan as text
 * @param classes the sizes of the generated classes, by name
 */
record CompiledQuery(
        StructType schema,
        RowSource rows,
        String explanation,
        Map<String, ClassSizes> classes,
        List<StatementCatalog.TableUse> tables) {
    long codeBytes() {
        return classes.values().stream()
                .flatMap(sizes -> sizes.methods().stream())
                .mapToLong(ClassSizes.MethodSize::codeBytes)
                .sum();
    }
}
