package dev.sinter.engine.statement;

import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A statement on a view. */
public sealed interface ViewStatement extends StatementNode {
    /** How long a view lives in Spark. Here each lives as long as its {@code Sinter}. */
    enum Scope {
        TEMPORARY,
        GLOBAL,
        PERMANENT
    }

    /** {@code CREATE VIEW ... AS}. The columns, if they are listed, have no types yet. */
    record Create(
            List<String> name,
            Scope scope,
            Existing existing,
            List<ColumnDefinition> columns,
            @Nullable String comment,
            DataType stringType,
            Map<String, String> properties,
            Written<PlanNode> query)
            implements ViewStatement {}

    /** {@code CREATE TEMP VIEW ... USING}, whose files have a format and a location. */
    record CreateOverFiles(List<String> name, Scope scope, Existing existing, TableDefinition files)
            implements ViewStatement {}

    /** {@code ALTER VIEW ... AS}. */
    record Redefine(List<String> name, Written<PlanNode> query) implements ViewStatement {}

    /** {@code ALTER VIEW ... RENAME TO}. */
    record Rename(List<String> name, List<String> newName) implements ViewStatement {}

    /** {@code ALTER VIEW ... SET TBLPROPERTIES} or {@code UNSET TBLPROPERTIES}. */
    record SetProperties(List<String> name, UnaryOperator<Map<String, String>> change) implements ViewStatement {}

    /** {@code DROP VIEW}. */
    record Drop(List<String> name, boolean ifExists) implements ViewStatement {}

    /** {@code CACHE TABLE}, which with a query makes a temporary view too. */
    record Cache(List<String> name, @Nullable Written<PlanNode> query) implements ViewStatement {}

    /** {@code UNCACHE TABLE} or, with no name, {@code CLEAR CACHE}. */
    record Uncache(@Nullable List<String> name, boolean ifExists) implements ViewStatement {}
}
