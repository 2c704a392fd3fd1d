package dev.sinter;

import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Where and how {@link Query#write} puts a result. Immutable.
 *
 * <pre>{@code
 * query.write(Output.file(Path.of("items.orc")));
 * query.write(Output.folder(Path.of("items")).withFormat("orc").withPartitionColumns("day").withOverwrite(true));
 * }</pre>
 */
public final class Output {
    private final Path path;
    private final boolean isFolder;
    private final @Nullable String format;
    private final Map<String, String> options;
    private final List<String> partitionColumns;
    private final boolean overwrites;

    private Output(
            Path path,
            boolean isFolder,
            @Nullable String format,
            Map<String, String> options,
            List<String> partitionColumns,
            boolean overwrites) {
        this.path = Objects.requireNonNull(path);
        this.isFolder = isFolder;
        this.format = format;
        this.options = options;
        this.partitionColumns = partitionColumns;
        this.overwrites = overwrites;
    }

    /** Returns one new file, in a folder that exists, which gets the rows in order. */
    public static Output file(Path path) {
        return new Output(path, false, null, Map.of(), List.of(), false);
    }

    /**
     * Returns a new folder in Spark's layout. Threads write its files at once, and so in no order, unless the query has
     * an {@code ORDER BY}.
     */
    public static Output folder(Path path) {
        return new Output(path, true, null, Map.of(), List.of(), false);
    }

    /** Returns this output in a format, such as {@code "orc"}. Without one, the ending of the path chooses it. */
    public Output withFormat(String name) {
        return new Output(path, isFolder, name.toLowerCase(Locale.ROOT), options, partitionColumns, overwrites);
    }

    /** Returns this output with one of its format's options, such as {@code compression}. */
    public Output withOption(String key, String value) {
        Map<String, String> more = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        more.putAll(options);
        more.put(key, value);
        return new Output(path, isFolder, format, Map.copyOf(more), partitionColumns, overwrites);
    }

    /** Returns this folder with a {@code name=value} folder for each value of some columns, which its files leave out. */
    public Output withPartitionColumns(String... names) {
        if (!isFolder) {
            throw new SinterException(UNSUPPORTED_FEATURE, "One file has no partitions. Start from Output.folder.");
        }
        return new Output(path, isFolder, format, options, List.of(names), overwrites);
    }

    /** Returns this output with or without leave to replace the file, or all the data in the folder, that is there. */
    public Output withOverwrite(boolean overwrites) {
        return new Output(path, isFolder, format, options, partitionColumns, overwrites);
    }

    /** Returns the path of the file or folder. */
    public Path path() {
        return path;
    }

    /** Returns whether this is a folder. */
    public boolean isFolder() {
        return isFolder;
    }

    /** Returns the format, if one was named. */
    public Optional<String> format() {
        return Optional.ofNullable(format);
    }

    /** Returns the format's options. */
    public Map<String, String> options() {
        return options;
    }

    /** Returns the names of the partition columns, from the outermost. */
    public List<String> partitionColumns() {
        return partitionColumns;
    }

    /** Returns whether what is there may be replaced. */
    public boolean overwrites() {
        return overwrites;
    }
}
