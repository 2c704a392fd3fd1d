package dev.sinter.spi.format;

import dev.sinter.types.StructType;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a table lies, and how it is to be read. Immutable. */
public final class TableSource {
    private final Storage storage;
    private final String location;
    private final @Nullable StructType schema;
    private final Map<String, String> options;

    /** Creates the source of a file, a folder or a glob, with no options and with the schema that is found there. */
    public TableSource(Storage storage, String location) {
        this(storage, location, null, Map.of());
    }

    private TableSource(Storage storage, String location, @Nullable StructType schema, Map<String, String> options) {
        this.storage = storage;
        this.location = location;
        this.schema = schema;
        this.options = options;
    }

    /** Returns the source at a path of any file system. */
    public static TableSource of(Path path) {
        return new TableSource(Storage.of(path.getFileSystem()), Storage.locationOf(path));
    }

    /** Returns this source with columns that are declared, and not inferred. */
    public TableSource withSchema(StructType schema) {
        return new TableSource(storage, location, schema, options);
    }

    /** Returns this source with other options, under Spark's names. */
    public TableSource withOptions(Map<String, String> options) {
        return new TableSource(storage, location, schema, Map.copyOf(options));
    }

    /** Returns the storage that the location is in. */
    public Storage storage() {
        return storage;
    }

    /** Returns the location. */
    public String location() {
        return location;
    }

    /** Returns the declared columns, if there are any. */
    public Optional<StructType> schema() {
        return Optional.ofNullable(schema);
    }

    /** Returns the options as they were spelled. The case of a key's letters does not count. */
    public Map<String, String> options() {
        return options;
    }
}
