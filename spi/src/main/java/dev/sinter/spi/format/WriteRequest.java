package dev.sinter.spi.format;

import dev.sinter.types.StructType;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What is to be written, and where. Immutable. */
public final class WriteRequest {
    private static final long DEFAULT_PART_MEMORY = 64 << 20;

    private final WritableStorage storage;
    private final String location;
    private final StructType schema;
    private final Map<String, String> options;
    private final boolean overwrites;
    private final @Nullable List<String> partitionColumns;
    private final long partMemory;

    /** Creates a request for one new file, with no options. */
    public WriteRequest(WritableStorage storage, String location, StructType schema) {
        this(storage, location, schema, Map.of(), false, null, DEFAULT_PART_MEMORY);
    }

    private WriteRequest(
            WritableStorage storage,
            String location,
            StructType schema,
            Map<String, String> options,
            boolean overwrites,
            @Nullable List<String> partitionColumns,
            long partMemory) {
        this.partMemory = partMemory;
        this.storage = storage;
        this.location = location;
        this.schema = schema;
        this.options = options;
        this.overwrites = overwrites;
        this.partitionColumns = partitionColumns;
    }

    /** Returns this request with other options, under Spark's names. */
    public WriteRequest withOptions(Map<String, String> options) {
        return new WriteRequest(
                storage, location, schema, Map.copyOf(options), overwrites, partitionColumns, partMemory);
    }

    /** Returns this request with or without leave to replace what is at the location. */
    public WriteRequest withOverwrite(boolean overwrites) {
        return new WriteRequest(storage, location, schema, options, overwrites, partitionColumns, partMemory);
    }

    /** Returns this request for a folder of files, partitioned by some columns, which are not in the schema, or by none. */
    public WriteRequest asFolder(List<String> partitionColumns) {
        return new WriteRequest(
                storage, location, schema, options, overwrites, List.copyOf(partitionColumns), partMemory);
    }

    /** Returns this request with another number of bytes that each open part may hold. */
    public WriteRequest withPartMemory(long bytes) {
        return new WriteRequest(storage, location, schema, options, overwrites, partitionColumns, bytes);
    }

    /** Returns the storage that the location is in. */
    public WritableStorage storage() {
        return storage;
    }

    /** Returns the location of the file or folder. */
    public String location() {
        return location;
    }

    /** Returns the columns of the batches. */
    public StructType schema() {
        return schema;
    }

    /** Returns the options as they were spelled. The case of a key's letters does not count. */
    public Map<String, String> options() {
        return options;
    }

    /** Returns whether what is at the location may be replaced. */
    public boolean overwrites() {
        return overwrites;
    }

    /** Returns whether the location is to be a folder of any number of parts, and not one file. */
    public boolean isFolder() {
        return partitionColumns != null;
    }

    /** Returns how many bytes each open part may hold. The memory pool has set them aside. */
    public long partMemory() {
        return partMemory;
    }

    /** Returns the names of the partition columns, from the outermost. */
    public List<String> partitionColumns() {
        return partitionColumns == null ? List.of() : partitionColumns;
    }
}
