package dev.sinter.engine.plan;

import dev.sinter.engine.term.Column;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Reads a table.
 *
 * @param table the key under which a run finds the table
 * @param defined a column for each field of the schema
 * @param partitionColumns the indexes of those that are constant within each of the table's partitions
 */
public record Scan(String table, StructType schema, List<Column> defined, List<Integer> partitionColumns)
        implements LogicalPlan.Leaf {
    public static Scan of(String table, StructType schema, List<Integer> partitionColumns) {
        return new Scan(table, schema, Column.allOf(schema), partitionColumns);
    }

    /** Returns the columns that are constant within each partition. */
    public Set<Column> partitioning() {
        return partitionColumns.stream().map(defined::get).collect(Collectors.toSet());
    }

    @Override
    public LogicalPlan mapDefined(UnaryOperator<Column> rename) {
        return new Scan(table, schema, defined.stream().map(rename).toList(), partitionColumns);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.visit(this);
    }

    @Override
    public String describe() {
        return "Scan " + table;
    }
}
