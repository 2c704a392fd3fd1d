package dev.sinter.internal.syntax;

import dev.sinter.types.StructType;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A whole statement. */
public sealed interface StatementNode extends Node {
    /** A query. */
    record Query(PlanNode plan, int position) implements StatementNode {}

    /**
     * {@code SET}, which lists the settings, {@code SET key}, which shows one, or {@code SET key=value}. {@code SET TIME
     * ZONE} is the last, for {@code spark.sql.session.timeZone}.
     */
    record Set(@Nullable String key, @Nullable String value, int position) implements StatementNode {}

    /** {@code USING format OPTIONS (...)}. The format is in lower case, and the path is not among the options. */
    record Files(String format, String path, Map<String, String> options) {}

    /** {@code CREATE [OR REPLACE] TEMP VIEW name [(columns)] USING ...}. */
    record CreateView(
            String name, boolean replaces, @Nullable StructType columns, Files files, int position)
            implements StatementNode {}

    /** {@code INSERT OVERWRITE DIRECTORY 'path' USING ... query}. */
    record InsertDirectory(Files files, PlanNode plan, int position) implements StatementNode {}

    /** {@code EXPLAIN [mode] query}. */
    record Explain(ExplainMode mode, PlanNode plan, int position) implements StatementNode {}

    /** The word after {@code EXPLAIN}, or {@code SIMPLE} for none. */
    enum ExplainMode {
        SIMPLE,
        ANALYZE,
        CODEGEN,
        EXTENDED,
        FORMATTED
    }

    /**
     * {@code SHOW [USER | SYSTEM | ALL] FUNCTIONS [LIKE pattern]}.
     *
     * @param pattern as Spark reads it, with {@code *} for any text and {@code |} between alternatives
     */
    record ShowFunctions(
            boolean system, boolean user, @Nullable String pattern, int position) implements StatementNode {}

    /** {@code SHOW TABLES [LIKE pattern]}, with a pattern as for functions. */
    record ShowTables(@Nullable String pattern, int position) implements StatementNode {}

    /** {@code DESCRIBE FUNCTION [EXTENDED] name}. The name is in lower case, and may be an operator. */
    record DescribeFunction(String name, boolean extended, int position) implements StatementNode {}

    /** {@code DESCRIBE [TABLE] name} or {@code DESCRIBE [QUERY] query}: the columns of a plan. */
    record Describe(PlanNode plan, int position) implements StatementNode {}
}
