package dev.sinter.engine.statement;

import dev.sinter.internal.syntax.PlanNode;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A statement that makes, changes or removes a table. */
public sealed interface TableStatement extends StatementNode {
    List<String> name();

    /** {@code CREATE TABLE}, perhaps {@code LIKE} another or {@code AS} a query. */
    record Create(
            List<String> name,
            Existing existing,
            TableDefinition definition,
            @Nullable List<String> like,
            @Nullable PlanNode query)
            implements TableStatement {}

    /** {@code DROP TABLE}. */
    record Drop(List<String> name, boolean ifExists) implements TableStatement {}

    /** {@code ALTER TABLE ... RENAME TO}. */
    record Rename(List<String> name, List<String> newName) implements TableStatement {}

    /** A change that is only of the definition. */
    sealed interface Alter extends TableStatement {}

    /** {@code ADD COLUMNS}. */
    record AddColumns(List<String> name, List<ColumnDefinition> columns) implements Alter {}

    /** {@code ALTER COLUMN}. The change gives the column with its new comment, default or type. */
    record AlterColumn(List<String> name, String column, UnaryOperator<ColumnDefinition> change) implements Alter {}

    /** {@code SET TBLPROPERTIES} or {@code UNSET TBLPROPERTIES}. */
    record SetProperties(List<String> name, UnaryOperator<Map<String, String>> change) implements Alter {}

    /** {@code SET SERDEPROPERTIES}. */
    record SetOptions(List<String> name, Map<String, String> options) implements Alter {}

    /** {@code SET LOCATION}. */
    record SetLocation(List<String> name, String location) implements Alter {}

    /** {@code COMMENT ON TABLE}. */
    record SetComment(List<String> name, @Nullable String comment) implements Alter {}

    /** A change of the table's partitions, or of their data. */
    sealed interface OfPartitions extends TableStatement {}

    /** {@code TRUNCATE TABLE}. */
    record Truncate(List<String> name, PartitionSpec partition) implements OfPartitions {}

    /** {@code ADD PARTITION}. */
    record AddPartitions(List<String> name, boolean ifAbsent, List<PartitionSpec> partitions) implements OfPartitions {}

    /** {@code DROP PARTITION}. */
    record DropPartitions(List<String> name, boolean ifExists, List<PartitionSpec> partitions)
            implements OfPartitions {}

    /** {@code PARTITION ... RENAME TO PARTITION}. */
    record RenamePartition(List<String> name, PartitionSpec from, PartitionSpec to) implements OfPartitions {}

    /** {@code MSCK REPAIR TABLE} or {@code RECOVER PARTITIONS}. */
    record Repair(List<String> name) implements OfPartitions {}
}
