package dev.sinter.engine.statement;

import dev.sinter.internal.syntax.PlanNode;
import java.util.List;
import java.util.Map;

/** The rows of a query, and where they go. */
public sealed interface Insertion {
    PlanNode query();

    /**
     * {@code INSERT INTO} or {@code INSERT OVERWRITE}.
     *
     * @param columns the list after the table's name, if there is one
     * @param ifAbsent whether it says {@code IF NOT EXISTS} of its partition
     */
    record IntoTable(
            List<String> table,
            boolean overwrites,
            PartitionSpec partition,
            boolean ifAbsent,
            List<String> columns,
            boolean byName,
            PlanNode query)
            implements Insertion {}

    /** {@code INSERT OVERWRITE DIRECTORY}. */
    record IntoDirectory(String format, String path, Map<String, String> options, PlanNode query)
            implements Insertion {}
}
