package dev.sinter.engine.statement;

import dev.sinter.internal.syntax.PlanNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code SHOW} or {@code DESCRIBE}. In a pattern, {@code *} is any text and {@code |} separates alternatives. */
public sealed interface ShowStatement extends StatementNode {
    /** {@code SHOW DATABASES}. */
    record Databases(@Nullable String pattern) implements ShowStatement {}

    /** {@code SHOW CURRENT NAMESPACE}. */
    record CurrentDatabase() implements ShowStatement {}

    /** {@code SHOW CATALOGS}. */
    record Catalogs(@Nullable String pattern) implements ShowStatement {}

    /** {@code DESCRIBE DATABASE}. */
    record Database(List<String> name, boolean extended) implements ShowStatement {}

    /** {@code SHOW TABLES} or {@code SHOW VIEWS}. */
    record Tables(
            boolean onlyViews,
            @Nullable List<String> database,
            @Nullable String pattern) implements ShowStatement {}

    /** {@code SHOW [USER | SYSTEM | ALL] FUNCTIONS}. */
    record Functions(boolean system, boolean user, @Nullable String pattern) implements ShowStatement {}

    /** {@code DESCRIBE FUNCTION}. The name is in lower case, and may be an operator. */
    record Function(String name) implements ShowStatement {}

    /** {@code DESCRIBE QUERY}. */
    record Query(PlanNode plan) implements ShowStatement {}

    /** A statement about one table or view. */
    sealed interface OfTable extends ShowStatement {
        List<String> name();
    }

    /** {@code DESCRIBE TABLE}. */
    record Table(List<String> name, boolean extended) implements OfTable {}

    /** {@code DESCRIBE TABLE name column}. */
    record Column(List<String> name, String column) implements OfTable {}

    /** {@code SHOW COLUMNS}. */
    record Columns(List<String> name) implements OfTable {}

    /** {@code SHOW PARTITIONS}. */
    record Partitions(List<String> name, PartitionSpec partition) implements OfTable {}

    /** {@code SHOW CREATE TABLE}. */
    record Definition(List<String> name) implements OfTable {}

    /** {@code SHOW TBLPROPERTIES}. */
    record Properties(List<String> name, @Nullable String key) implements OfTable {}
}
