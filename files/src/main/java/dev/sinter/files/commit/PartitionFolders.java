package dev.sinter.files.commit;

import dev.sinter.files.layout.Locations;
import dev.sinter.files.layout.ManagedTables;
import dev.sinter.files.layout.Partition;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.format.TableFolder;
import dev.sinter.spi.format.WritableStorage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A table's folder, as a tree with one level for each partition column. */
public record PartitionFolders(WritableStorage storage, String location, List<String> columns) implements TableFolder {
    static String folderOf(String table, List<String> columns, List<@Nullable String> partition) {
        String folder = table;
        for (int i = 0; i < partition.size(); i++) {
            folder = Locations.child(folder, Partition.folderFor(columns.get(i), partition.get(i)));
        }
        return folder;
    }

    @Override
    public void recover() throws IOException {
        if (Journal.isIn(storage, location)) {
            TableLock.changing(storage, location, () -> {});
        }
    }

    @Override
    public SortedMap<String, List<@Nullable String>> partitions() throws IOException {
        try {
            return TableLock.betweenCommits(storage, location, () -> {
                SortedMap<String, List<@Nullable String>> found = new TreeMap<>();
                try {
                    addPartitions("", List.of(), found);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
                return found;
            });
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    private void addPartitions(String path, List<@Nullable String> values, Map<String, List<@Nullable String>> found)
            throws IOException {
        if (values.size() == columns.size()) {
            found.put(path, values);
            return;
        }
        for (Storage.Entry child : children(Locations.child(location, path))) {
            if (isPartition(child, values)) {
                addPartitions(within(path, child), deeper(values, child), found);
            }
        }
    }

    @Override
    public void add(List<@Nullable String> partition) throws IOException {
        change(home -> storage.createFolder(folderOf(home, columns, partition)));
    }

    @Override
    public void rename(String path, List<@Nullable String> partition) throws IOException {
        change(home -> {
            String target = folderOf(home, columns, partition);
            storage.createFolder(Locations.sibling(target, ""));
            storage.move(Locations.child(home, path), target, false);
        });
    }

    @Override
    public void truncate(Predicate<List<@Nullable String>> partitions) throws IOException {
        change(home -> new Journal("", contents(partitions, false)).commit(storage, home));
    }

    @Override
    public void drop(Predicate<List<@Nullable String>> partitions) throws IOException {
        change(home -> new Journal("", contents(partitions, true)).commit(storage, home));
    }

    @Override
    public void dropAll(List<String> companions) throws IOException {
        change(home -> {
            List<String> removed = new ArrayList<>(contents(any -> true, true));
            removed.add(FolderTree.SUCCESS);
            removed.addAll(companions);
            new Journal("", removed).commit(storage, home);
            Staging.sweep(storage, home);
            if (children(home).size() == 1) {
                storage.delete(Locations.child(home, TableLock.FILE));
                storage.delete(home);
            }
        });
    }

    private interface Change {
        void make(String home) throws IOException;
    }

    private void change(Change change) throws IOException {
        String home = storage.resolve(location);
        FolderTree.refuseManaged(storage, home);
        storage.createFolder(home);
        TableLock.changing(storage, home, () -> change.make(home));
    }

    /** Returns the paths of the data of some partitions, in an order in which they can be deleted. */
    List<String> contents(Predicate<List<@Nullable String>> wanted, boolean withFolders) throws IOException {
        List<String> paths = new ArrayList<>();
        new Contents(storage.resolve(location), wanted, withFolders, paths).add("", List.of());
        return paths;
    }

    private final class Contents {
        private final String home;
        private final Predicate<List<@Nullable String>> wanted;
        private final boolean withFolders;
        private final List<String> paths;

        Contents(String home, Predicate<List<@Nullable String>> wanted, boolean withFolders, List<String> paths) {
            this.home = home;
            this.wanted = wanted;
            this.withFolders = withFolders;
            this.paths = paths;
        }

        void add(String path, List<@Nullable String> values) throws IOException {
            // As readers do, this takes data above the last level for that of a partition whose other values are null.
            List<@Nullable String> partition = new ArrayList<>(values);
            partition.addAll(Collections.nCopies(columns.size() - values.size(), null));
            boolean isWanted = wanted.test(partition);
            if (!isWanted && values.size() == columns.size()) {
                return;
            }
            int before = paths.size();
            String folder = Locations.child(home, path);
            List<Storage.Entry> children = children(folder);
            ManagedTables.refuse(storage, new Storage.Entry(folder, true, 0, ""), children);
            for (Storage.Entry child : children) {
                List<@Nullable String> inner = isPartition(child, values) ? deeper(values, child) : values;
                if (!FolderTree.isData(child.name())) {
                    continue;
                }
                if (FolderTree.isOwnFolder(storage, child)) {
                    add(within(path, child), inner);
                } else if (inner.size() > values.size() ? isWantedLink(child, inner) : isWanted) {
                    paths.add(within(path, child));
                }
            }
            if (withFolders && !path.isEmpty() && (isWanted || paths.size() > before)) {
                paths.add(path);
            }
        }

        /** The link is deleted, and what it leads to is not. */
        private boolean isWantedLink(Storage.Entry link, List<@Nullable String> values) throws IOException {
            Map<String, List<@Nullable String>> beneath = new HashMap<>();
            addPartitions(Objects.requireNonNull(Locations.within(home, link.location())), values, beneath);
            long count = beneath.values().stream().filter(wanted).count();
            if (count > 0 && count < beneath.size()) {
                throw new IOException(
                        link.location() + " is a link, and only some of the partitions behind it would go");
            }
            return count > 0;
        }
    }

    private List<Storage.Entry> children(String folder) throws IOException {
        Optional<Storage.Entry> entry = storage.find(folder);
        return entry.isPresent() && entry.get().isFolder() ? storage.list(entry.get()) : List.of();
    }

    private boolean isPartition(Storage.Entry entry, List<@Nullable String> above) {
        return entry.isFolder()
                && above.size() < columns.size()
                && Partition.isPartitionFolder(entry.name())
                && Partition.columnOf(entry.name()).equalsIgnoreCase(columns.get(above.size()));
    }

    private static List<@Nullable String> deeper(List<@Nullable String> values, Storage.Entry folder) {
        List<@Nullable String> more = new ArrayList<>(values);
        more.add(Partition.valueOf(folder.name()));
        return more;
    }

    private static String within(String path, Storage.Entry child) {
        return path.isEmpty() ? child.name() : path + "/" + child.name();
    }
}
