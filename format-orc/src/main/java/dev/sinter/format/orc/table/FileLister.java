package dev.sinter.format.orc.table;

import dev.sinter.SinterException;
import dev.sinter.format.orc.file.ReadErrors;
import dev.sinter.format.orc.scan.TableFile;
import dev.sinter.format.orc.schema.PartitionValues;
import dev.sinter.spi.format.Storage;
import java.io.IOException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the files of a table, in the order of their names. */
final class FileLister {
    private static final int MAX_DEPTH = 100;

    private final Storage storage;
    private final ZoneId zone;
    private final List<TableFile> files = new ArrayList<>();

    private FileLister(Storage storage, ZoneId zone) {
        this.storage = storage;
        this.zone = zone;
    }

    /** Returns the files at a location that are neither hidden nor empty. */
    static List<TableFile> list(Storage storage, String location, ZoneId zone) {
        FileLister lister = new FileLister(storage, zone);
        try {
            List<Storage.Entry> roots = lister.roots(location);
            if (roots.isEmpty()) {
                throw new SinterException(
                        "PATH_NOT_FOUND", "There is nothing at " + location + ". Check the path and its spelling.");
            }
            for (Storage.Entry root : roots) {
                lister.add(root, PartitionValues.NONE, 0);
            }
        } catch (IOException e) {
            throw ReadErrors.failed(location, e);
        } catch (RuntimeException e) {
            throw ReadErrors.ofStorage(location, e);
        }
        return lister.files;
    }

    /** A name is a pattern only if nothing has that very name. */
    private List<Storage.Entry> roots(String location) throws IOException {
        Optional<Storage.Entry> exact = storage.find(location);
        if (exact.isPresent() || !Glob.isPattern(location)) {
            return exact.isPresent() ? List.of(exact.get()) : List.of();
        }
        int slash = location.lastIndexOf('/');
        if (slash == location.length() - 1) {
            return roots(location.substring(0, slash));
        }
        String name = location.substring(slash + 1);
        Pattern pattern = Glob.compile(name);
        List<Storage.Entry> matches = new ArrayList<>();
        for (Storage.Entry folder : roots(slash < 0 ? "." : location.substring(0, Math.max(slash, 1)))) {
            for (Storage.Entry entry : folder.isFolder() ? children(folder) : List.<Storage.Entry>of()) {
                if (entry.name().equals(name)
                        || (!isHidden(entry.name())
                                && pattern.matcher(entry.name()).matches())) {
                    matches.add(entry);
                }
            }
        }
        return matches;
    }

    private void add(Storage.Entry entry, PartitionValues partition, int depth) throws IOException {
        if (!entry.isFolder()) {
            if (entry.size() > 0) {
                files.add(new TableFile(entry, partition));
            }
            return;
        }
        if (depth > MAX_DEPTH) {
            throw new IOException("its folders nest more than " + MAX_DEPTH + " deep");
        }
        for (Storage.Entry child : children(entry)) {
            String name = child.name();
            if (child.isFolder() && PartitionValues.isPartitionFolder(name) && !isHidden(name)) {
                List<String> folders = new ArrayList<>(partition.folders());
                folders.add(name);
                add(child, new PartitionValues(folders, zone), depth + 1);
            } else if (!isHidden(name)) {
                add(child, partition, depth + 1);
            }
        }
    }

    private List<Storage.Entry> children(Storage.Entry folder) throws IOException {
        List<Storage.Entry> children = new ArrayList<>(storage.list(folder));
        children.sort(Comparator.comparing(Storage.Entry::location));
        return children;
    }

    /** Markers, checksums and work in progress. A partition column's name may start with an underscore. */
    private static boolean isHidden(String name) {
        return name.startsWith(".") || (name.startsWith("_") && !name.contains("=")) || name.endsWith("._COPYING_");
    }
}
