package dev.sinter.files.table;

import static dev.sinter.ErrorCondition.INVALID_OPTIONS;
import static dev.sinter.ErrorCondition.PATH_NOT_FOUND;

import dev.sinter.SinterException;
import dev.sinter.files.commit.TableLock;
import dev.sinter.files.io.ReadErrors;
import dev.sinter.files.layout.Glob;
import dev.sinter.files.layout.Locations;
import dev.sinter.files.layout.ManagedTables;
import dev.sinter.files.layout.Partition;
import dev.sinter.spi.format.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds the files of a table, in the order of their names. */
public final class FileLister {
    private static final int MAX_DEPTH = 100;

    private final Storage storage;
    private final TableOptions options;
    private final int wanted;
    private final List<TableFile> files = new ArrayList<>();

    private FileLister(Storage storage, TableOptions options, int wanted) {
        this.storage = storage;
        this.options = options;
        this.wanted = wanted;
    }

    /**
     * Returns the files at a location that are neither hidden nor empty.
     *
     * @param looksAround whether to check the folders above, which takes several requests for each
     */
    static List<TableFile> list(Storage storage, String location, TableOptions options, boolean looksAround) {
        try {
            return TableLock.betweenCommits(
                    storage,
                    location,
                    () -> new FileLister(storage, options, Integer.MAX_VALUE).list(location, looksAround));
        } catch (IOException e) {
            throw ReadErrors.failed(location, e);
        }
    }

    /** Returns the name of the first of those files. */
    public static Optional<String> firstName(Storage storage, String location) {
        return new FileLister(storage, TableOptions.PLAIN, 1)
                .list(location, false).stream()
                        .findFirst()
                        .map(file -> file.entry().name());
    }

    private List<TableFile> list(String location, boolean looksAround) {
        try {
            Optional<Storage.Entry> exact = storage.find(location);
            List<Storage.Entry> roots = exact.isPresent() ? List.of(exact.get()) : matches(location);
            if (roots.isEmpty()) {
                throw new SinterException(
                        PATH_NOT_FOUND, "There is nothing at " + location + ". Check the path and its spelling.");
            }
            // Whoever names one file wants that file, wherever it lies.
            if (looksAround && (exact.isEmpty() || exact.get().isFolder())) {
                ManagedTables.refuseAround(storage, roots);
            }
            for (Storage.Entry root : roots) {
                add(root, partitionOf(root), 0);
            }
        } catch (IOException e) {
            throw ReadErrors.failed(location, e);
        } catch (RuntimeException e) {
            throw ReadErrors.ofStorage(location, e);
        }
        return files;
    }

    /** A name is a pattern only if nothing has that very name. */
    private List<Storage.Entry> roots(String location) throws IOException {
        Optional<Storage.Entry> exact = storage.find(location);
        return exact.isPresent() ? List.of(exact.get()) : matches(location);
    }

    private List<Storage.Entry> matches(String location) throws IOException {
        if (!Glob.isPattern(location)) {
            return List.of();
        }
        int slash = location.lastIndexOf('/');
        if (slash == location.length() - 1) {
            return roots(location.substring(0, slash));
        }
        String glob = location.substring(slash + 1);
        Predicate<String> visible = Glob.ofAnyName(glob);
        Predicate<String> hidden = Glob.withLiteralStart(glob);
        List<Storage.Entry> matches = new ArrayList<>();
        for (Storage.Entry folder : roots(slash < 0 ? "." : location.substring(0, Math.max(slash, 1)))) {
            for (Storage.Entry entry : folder.isFolder() ? children(folder) : List.<Storage.Entry>of()) {
                String name = entry.name();
                boolean matched = Locations.isHidden(name)
                        ? hidden.test(name) && !name.endsWith("._COPYING_")
                        : visible.test(name);
                if (matched || name.equals(glob)) {
                    matches.add(entry);
                }
            }
        }
        return matches;
    }

    /** Returns the partition that the folders from the base path down to a root make. */
    private Partition partitionOf(Storage.Entry root) throws IOException {
        String base = options.basePath();
        if (base == null || options.recursive()) {
            return Partition.NONE;
        }
        Storage.Entry folder = storage.find(base)
                .filter(Storage.Entry::isFolder)
                .orElseThrow(() -> new SinterException(
                        PATH_NOT_FOUND, "There is no folder " + base + ". Check the option basePath."));
        String inside = Locations.within(folder.location(), root.location());
        if (inside == null) {
            inside = Locations.within(storage.resolve(folder.location()), storage.resolve(root.location()));
        }
        if (inside == null) {
            throw new SinterException(
                    INVALID_OPTIONS,
                    "The basePath " + base + " does not hold " + root.location() + ". Give a folder above it.");
        }
        List<String> names = List.of(inside.split("/", -1));
        Partition partition = Partition.NONE;
        for (String name : names.subList(0, names.size() - (root.isFolder() ? 0 : 1))) {
            partition = partition.enter(name);
        }
        return partition;
    }

    private void add(Storage.Entry entry, Partition partition, int depth) throws IOException {
        if (files.size() >= wanted) {
            return;
        }
        if (!entry.isFolder()) {
            if (entry.size() > 0 && options.includes().test(entry)) {
                files.add(new TableFile(entry, partition));
            }
            return;
        }
        if (depth > MAX_DEPTH) {
            throw new IOException("its folders nest more than " + MAX_DEPTH + " deep");
        }
        List<Storage.Entry> children = children(entry);
        ManagedTables.refuse(storage, entry, children);
        for (Storage.Entry child : children) {
            if (!Locations.isHidden(child.name())) {
                boolean enters = child.isFolder() && !options.recursive();
                add(child, enters ? partition.enter(child.name()) : partition, depth + 1);
            }
        }
    }

    private List<Storage.Entry> children(Storage.Entry folder) throws IOException {
        List<Storage.Entry> children = new ArrayList<>(storage.list(folder));
        children.sort(Comparator.comparing(Storage.Entry::location));
        return children;
    }
}
