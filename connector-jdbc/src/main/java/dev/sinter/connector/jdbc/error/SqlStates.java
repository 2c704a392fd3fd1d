package dev.sinter.connector.jdbc.error;

import dev.sinter.SinterException;
import java.util.Map;

/** Finds the class of SQLSTATE that an error condition belongs to. */
final class SqlStates {
    private static final Map<String, String> EXACT = Map.ofEntries(
            Map.entry("DIVIDE_BY_ZERO", "22012"),
            Map.entry("REMAINDER_BY_ZERO", "22012"),
            Map.entry("INTERVAL_DIVIDED_BY_ZERO", "22012"),
            Map.entry("CAST_INVALID_INPUT", "22018"),
            Map.entry("PARSE_SYNTAX_ERROR", "42601"),
            Map.entry("TABLE_OR_VIEW_NOT_FOUND", "42P01"),
            Map.entry("UNRESOLVED_COLUMN", "42703"),
            Map.entry("UNBOUND_SQL_PARAMETER", "42P02"),
            Map.entry("UNSUPPORTED_FEATURE", "0A000"),
            Map.entry("CHANGES_NOT_ALLOWED", "25006"),
            Map.entry("SINTER_CLOSED", "08003"),
            Map.entry("QUERY_CANCELLED", "57014"),
            Map.entry("MEMORY_BUDGET_EXCEEDED", "53200"),
            Map.entry("FAILED_READ_FILE", "58030"),
            Map.entry("CANNOT_WRITE_FILE", "58030"),
            Map.entry("TASK_WRITE_FAILED", "58030"),
            Map.entry("INTERNAL_ERROR", "XX000"));

    private SqlStates() {}

    /** What is raised before any row is read is a fault of the statement, and the rest are faults of the data. */
    static String of(SinterException error, boolean compiling) {
        return EXACT.getOrDefault(error.condition(), compiling ? "42000" : "22000");
    }
}
