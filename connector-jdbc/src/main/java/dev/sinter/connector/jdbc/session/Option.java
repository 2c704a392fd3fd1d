package dev.sinter.connector.jdbc.session;

import dev.sinter.connector.jdbc.error.SqlErrors;
import java.sql.SQLException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The keys of a URL or of its properties that are the driver's own. */
enum Option {
    NAME("name", "Any text. URLs with different names do not share their tables."),
    BACKEND("backend", "bytebuddy or janino."),
    THREADS("threads", "How many threads the statements share."),
    MEMORY_BUDGET("memoryBudget", "How many bytes the statements may hold together before they spill."),
    SPILL_FOLDER("spillFolder", "Where statements spill."),
    ALLOW_PATHS("allowPaths", "Whether a statement may name a file. The default is true."),
    READ_ONLY("readOnly", "Whether the connection is read-only for good. The default is false."),
    DATABASE("database", "The database that is current at first.");

    private final String key;
    private final String description;

    Option(String key, String description) {
        this.key = key;
        this.description = description;
    }

    /** Ignores letter case, so that {@code readonly} guards as well as {@code readOnly}. */
    static @Nullable Option find(String key) {
        return Stream.of(values())
                .filter(option -> option.key.equalsIgnoreCase(key))
                .findFirst()
                .orElse(null);
    }

    boolean parseBoolean(String value) throws SQLException {
        if (!value.equalsIgnoreCase("true") && !value.equalsIgnoreCase("false")) {
            throw invalidValue(value, "true or false");
        }
        return Boolean.parseBoolean(value);
    }

    SQLException invalidValue(String value, String expected) {
        return SqlErrors.invalidUrl("'" + value + "' is no value for " + key + ". Use " + expected + ".");
    }

    String key() {
        return key;
    }

    String description() {
        return description;
    }
}
