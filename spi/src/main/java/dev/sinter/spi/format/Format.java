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
     * Returns the table in a file, a folder or a glob. It reads nothing yet, and holds nothing open.
     *
     * @param settings a value for each of {@link #settings}, and for {@code spark.sql.session.timeZone}
     */
    Table open(Storage storage, String location, Map<String, String> settings);

    /** Returns the table at a path of any file system, as {@link #open(Storage, String, Map)} does. */
    default Table open(Path path, Map<String, String> settings) {
        String location = path.toString().replace(path.getFileSystem().getSeparator(), "/");
        return open(Storage.of(path.getFileSystem()), location, settings);
    }
}
