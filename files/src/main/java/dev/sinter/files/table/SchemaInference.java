package dev.sinter.files.table;

import dev.sinter.spi.format.Storage;
import dev.sinter.types.StructType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Finds the schema that a table's files make together. What it learned of a file holds while the file is unchanged. */
final class SchemaInference {
    /** What a file says of itself. */
    record Description(StructType schema, long rows) {}

    private final FileOpener opener;
    private final boolean merges;
    private final int threads;
    private volatile Map<Storage.Entry, Description> known = Map.of();

    SchemaInference(FileOpener opener, boolean merges, int threads) {
        this.opener = opener;
        this.merges = merges;
        this.threads = threads;
    }

    /** Describes, in order, the files that the schema comes from: all that are whole, or the first that has columns. */
    Map<Storage.Entry, Description> describe(List<Storage.Entry> entries) {
        Map<StructType, StructType> distinct = new ConcurrentHashMap<>();
        Map<Storage.Entry, Description> described = new LinkedHashMap<>();
        if (merges) {
            List<Optional<Description>> all = Parallel.map(entries, threads, entry -> describe(entry, distinct));
            for (int i = 0; i < all.size(); i++) {
                Storage.Entry entry = entries.get(i);
                all.get(i).ifPresent(file -> described.put(entry, file));
            }
        } else {
            for (Storage.Entry entry : entries) {
                Optional<Description> file = describe(entry, distinct);
                if (file.isPresent()
                        && described.put(entry, file.get()) == null
                        && file.get().schema.size() > 0) {
                    break;
                }
            }
        }
        if (described.isEmpty()) {
            // No file is whole, so the first may as well say why.
            described.put(entries.get(0), opener.inspect(entries.get(0), bytes -> {}, describer(distinct)));
        }
        known = described;
        return described;
    }

    private Optional<Description> describe(Storage.Entry entry, Map<StructType, StructType> distinct) {
        return Optional.ofNullable(known.get(entry)).or(() -> opener.inspectIfWhole(entry, describer(distinct)));
    }

    /** Files with equal schemas share one from {@code distinct}. */
    private static FileOpener.Inspection<Description> describer(Map<StructType, StructType> distinct) {
        return (file, input) -> new Description(
                distinct.computeIfAbsent(file.schema(input), schema -> schema), file.estimatedRows(input));
    }

    StructType merge(Map<Storage.Entry, Description> files) {
        Map<StructType, String> schemas = new LinkedHashMap<>();
        files.forEach((entry, file) -> schemas.putIfAbsent(file.schema, entry.location()));
        return opener.reader().merge(schemas);
    }
}
