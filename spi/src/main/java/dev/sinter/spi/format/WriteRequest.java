package dev.sinter.spi.format;

import dev.sinter.types.StructType;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What is to be written, and where. Immutable. */
public final class WriteRequest {
    private static final long DEFAULT_PART_MEMORY = 64 << 20;

    private final WritableStorage storage;
    private final String location;
    private final StructType schema;
    private Map<String, String> options = Map.of();
    private boolean overwrites;
    private Predicate<List<@Nullable String>> replaced = partition -> true;
    private @Nullable List<String> partitionColumns;
    private Map<String, String> companions = Map.of();
    private long partMemory = DEFAULT_PART_MEMORY;

    /** Creates a request for one new file, with no options. */
    public WriteRequest(WritableStorage storage, String location, StructType schema) {
        this.storage = storage;
        this.location = location;
        this.schema = schema;
    }

    private WriteRequest with(Consumer<WriteRequest> change) {
        WriteRequest copy = new WriteRequest(storage, location, schema);
        copy.options = options;
        copy.overwrites = overwrites;
        copy.replaced = replaced;
        copy.partitionColumns = partitionColumns;
        copy.companions = companions;
        copy.partMemory = partMemory;
        change.accept(copy);
        return copy;
    }

    /** Returns this request with other options, under Spark's names. */
    public WriteRequest withOptions(Map<String, String> options) {
        return with(copy -> copy.options = Map.copyOf(options));
    }

    /** Returns this request with or without leave to replace what is at the location. */
    public WriteRequest withOverwrite(boolean overwrites) {
        return with(copy -> copy.overwrites = overwrites);
    }

    /**
     * Returns this request with leave to add to a folder that exists, and to replace the data of some of its partitions.
     *
     * @param replaced is asked during the commit, with the values of a partition's columns as {@link
     *     TableWriter#newPart} takes them; with none if the table has no partition columns
     */
    public WriteRequest replacing(Predicate<List<@Nullable String>> replaced) {
        return with(copy -> {
            copy.overwrites = true;
            copy.replaced = replaced;
        });
    }

    /** Returns this request for a folder of files, partitioned by some columns, which are not in the schema, or by none. */
    public WriteRequest asFolder(List<String> partitionColumns) {
        return with(copy -> copy.partitionColumns = List.copyOf(partitionColumns));
    }

    /** Returns this request with hidden files of text, by name, that enter its folder in the same commit as the rows. */
    public WriteRequest withCompanions(Map<String, String> texts) {
        return with(copy -> copy.companions = Map.copyOf(texts));
    }

    /** Returns this request with another number of bytes that each open part may hold. */
    public WriteRequest withPartMemory(long bytes) {
        return with(copy -> copy.partMemory = bytes);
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

    /** Returns whether something may be at the location already. */
    public boolean overwrites() {
        return overwrites;
    }

    /** Returns whether the new rows replace those that a partition has. */
    public boolean replaces(List<@Nullable String> partition) {
        return replaced.test(partition);
    }

    /** Returns whether the location is to be a folder of any number of parts, and not one file. */
    public boolean isFolder() {
        return partitionColumns != null;
    }

    /** Returns the hidden files that go with the rows. */
    public Map<String, String> companions() {
        return companions;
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
