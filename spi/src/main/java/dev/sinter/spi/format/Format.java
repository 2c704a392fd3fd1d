package dev.sinter.spi.format;

import dev.sinter.types.StructType;
import java.io.IOException;
import java.io.OutputStream;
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
        return open(Storage.of(path.getFileSystem()), Storage.locationOf(path), settings);
    }

    /**
     * Starts a file on a stream. A schema that the format cannot hold is refused before anything is written.
     *
     * @param settings as for {@link #open(Storage, String, Map)}
     */
    RowWriter newWriter(StructType schema, OutputStream out, Map<String, String> settings) throws IOException;
}
