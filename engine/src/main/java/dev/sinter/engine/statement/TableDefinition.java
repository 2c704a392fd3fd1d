package dev.sinter.engine.statement;

import dev.sinter.types.StructType;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What {@code CREATE TABLE} says of a table. Once the table exists, it has a format and columns, of which the partition
 * columns come last.
 *
 * @param location null for a table whose data is the warehouse's to keep and to delete
 * @param dropped the partitions, by their values as text, whose files are at the location and yet not in the table
 */
public record TableDefinition(
        List<ColumnDefinition> columns,
        List<String> partitionColumns,
        @Nullable String format,
        Map<String, String> options,
        @Nullable String location,
        @Nullable String comment,
        Map<String, String> properties,
        List<List<@Nullable String>> dropped) {
    public StructType schema() {
        return ColumnDefinition.structOf(columns);
    }

    /** Returns the index of the first partition column. */
    public int storedColumns() {
        return columns.size() - partitionColumns.size();
    }

    public TableDefinition withColumns(List<ColumnDefinition> all, List<String> partitioning) {
        return new TableDefinition(all, partitioning, format, options, location, comment, properties, dropped);
    }

    public TableDefinition withFormat(String name, Map<String, String> newOptions) {
        return new TableDefinition(columns, partitionColumns, name, newOptions, location, comment, properties, dropped);
    }

    public TableDefinition withLocation(String folder) {
        return new TableDefinition(columns, partitionColumns, format, options, folder, comment, properties, List.of());
    }

    public TableDefinition withNotes(@Nullable String newComment, Map<String, String> newProperties) {
        return new TableDefinition(
                columns, partitionColumns, format, options, location, newComment, newProperties, dropped);
    }

    public TableDefinition withDropped(List<List<@Nullable String>> partitions) {
        return new TableDefinition(
                columns, partitionColumns, format, options, location, comment, properties, partitions);
    }
}
