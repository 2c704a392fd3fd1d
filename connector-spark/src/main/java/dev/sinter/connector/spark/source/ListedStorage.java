package dev.sinter.connector.spark.source;

import dev.sinter.spi.format.Storage;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A storage as it was when it was first looked at. So a table keeps its files, and fails if one of them vanishes. */
final class ListedStorage implements Storage {
    private final Storage storage;
    private final Map<String, Optional<Entry>> found = new HashMap<>();
    private final Map<String, List<Entry>> listed = new HashMap<>();

    ListedStorage(Storage storage) {
        this.storage = storage;
    }

    @Override
    public synchronized Optional<Entry> find(String location) throws IOException {
        if (!found.containsKey(location)) {
            found.put(location, storage.find(location));
        }
        return found.get(location);
    }

    @Override
    public synchronized List<Entry> list(Entry folder) throws IOException {
        if (!listed.containsKey(folder.location())) {
            listed.put(folder.location(), List.copyOf(storage.list(folder)));
        }
        return listed.get(folder.location());
    }

    @Override
    public Input open(Entry file) throws IOException {
        return storage.open(file);
    }

    /** Returns whether any file that has been seen is at a location, or below it. */
    synchronized boolean hasFilesAt(String location) {
        return Stream.concat(
                        found.values().stream().flatMap(Optional::stream),
                        listed.values().stream().flatMap(List::stream))
                .anyMatch(entry -> !entry.isFolder() && (entry.location() + "/").startsWith(location + "/"));
    }
}
