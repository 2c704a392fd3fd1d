package dev.sinter.spi.format;

import java.nio.file.Path;
import java.util.Map;

/** A file format. Found through {@link java.util.ServiceLoader}; thread-safe. */
public interface Format {
    /** Returns the name by which SQL knows the format, in lower case. */
    String name();

    /** Returns the settings that this format reads, with their defaults. */
    Map<String, String> settings();

    /**
     * Returns the table in a file, a folder or a glob. It holds nothing open.
     *
     * @param settings a value for each of {@link #settings}, and for {@code spark.sql.session.timeZone}
     */
    Table open(Path path, Map<String, String> settings);
}
