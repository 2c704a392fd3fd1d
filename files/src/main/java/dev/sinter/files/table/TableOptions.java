package dev.sinter.files.table;

import dev.sinter.files.format.FileOptions;
import dev.sinter.files.layout.Glob;
import dev.sinter.spi.format.FormatContext;
import dev.sinter.spi.format.Storage;
import dev.sinter.types.DataType;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Spark's options for any table of files.
 *
 * @param basePath the folder under which partitions start, if that is not the table's own location
 * @param recursive whether folders are only folders, even those named like partitions
 * @param includes which of the visible files belong to the table
 * @param skips whether filters may leave anything out
 */
public record TableOptions(
        @Nullable String basePath,
        boolean recursive,
        Predicate<Storage.Entry> includes,
        boolean mergesSchemas,
        boolean skips) {
    static final TableOptions PLAIN = new TableOptions(null, false, file -> true, true, true);

    public static TableOptions read(
            FileOptions options, FormatContext context, boolean mergesByDefault, boolean skips) {
        for (String lossy : List.of("ignoreCorruptFiles", "ignoreMissingFiles")) {
            if (options.flag(lossy, false)) {
                throw options.invalid(
                        lossy, "Sinter never leaves a file's rows out. Narrow the path, or use pathGlobFilter.");
            }
        }
        Predicate<String> named =
                options.text("pathGlobFilter").map(Glob::ofAnyName).orElse(name -> true);
        Predicate<Storage.Entry> includes = modified(options, "modifiedAfter", 1, context)
                .and(modified(options, "modifiedBefore", -1, context))
                .and(file -> named.test(file.name()));
        return new TableOptions(
                options.text("basePath").orElse(null),
                options.flag("recursiveFileLookup", false),
                includes,
                options.flag("mergeSchema", mergesByDefault),
                skips);
    }

    private static Predicate<Storage.Entry> modified(FileOptions options, String key, int sign, FormatContext context) {
        Optional<String> text = options.text(key);
        if (text.isEmpty()) {
            return file -> true;
        }
        if (!(context.cast(text.get(), DataType.TIMESTAMP) instanceof Instant bound)) {
            throw options.invalid(key, "Give a time such as 2025-03-01T12:00:00.");
        }
        return file -> {
            if (file.modified() == null) {
                throw options.invalid(key, "The storage does not tell when " + file.location() + " was modified.");
            }
            return sign * file.modified().compareTo(bound) > 0;
        };
    }
}
