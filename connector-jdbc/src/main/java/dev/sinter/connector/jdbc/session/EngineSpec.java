package dev.sinter.connector.jdbc.session;

import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.connector.jdbc.error.SqlErrors;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Map;

/**
 * All that a {@code Sinter} is built from. Connections with equal ones share it.
 *
 * @param tables the path of each table to register, by name
 * @param tableOptions the format's options for some of those
 */
record EngineSpec(
        Map<Option, String> options,
        Map<String, String> settings,
        Map<String, String> tables,
        Map<String, Map<String, String>> tableOptions) {
    Sinter build() throws SQLException {
        try {
            Sinter sinter = builder().build();
            try {
                // A temporary table is in no schema, where most tools would not show it.
                tables.forEach((name, path) -> sinter.register(
                        name.contains(".") ? name : "default." + name,
                        Path.of(path),
                        tableOptions.getOrDefault(name, Map.of())));
            } catch (RuntimeException failure) {
                sinter.close();
                throw failure;
            }
            return sinter;
        } catch (SinterException error) {
            throw SqlErrors.cannotConnect(error);
        } catch (InvalidPathException error) {
            throw SqlErrors.invalidUrl(error.getMessage() + ". Give the path of a local file or folder.");
        }
    }

    private Sinter.Builder builder() throws SQLException {
        Sinter.Builder builder = Sinter.builder().allowPaths(true).allowChanges(true);
        settings.forEach(builder::set);
        for (Map.Entry<Option, String> option : options.entrySet()) {
            String value = option.getValue();
            try {
                switch (option.getKey()) {
                    case BACKEND -> builder.backend(value);
                    case THREADS -> builder.threads(Integer.parseInt(value));
                    case MEMORY_BUDGET -> builder.memoryBudget(Long.parseLong(value));
                    case SPILL_FOLDER -> builder.spillFolder(Path.of(value));
                    case ALLOW_PATHS -> builder.allowPaths(Option.ALLOW_PATHS.parseBoolean(value));
                    case NAME, READ_ONLY, DATABASE -> {}
                }
            } catch (NumberFormatException malformed) {
                throw option.getKey().invalidValue(value, "a whole number");
            }
        }
        return builder;
    }
}
