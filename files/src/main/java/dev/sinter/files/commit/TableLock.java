package dev.sinter.files.commit;

import dev.sinter.SinterException;
import dev.sinter.files.layout.Glob;
import dev.sinter.files.layout.Locations;
import dev.sinter.files.layout.Partition;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.format.WritableStorage;
import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Makes the commits of a table, and the listings of its files, take turns, among all threads and processes. A table that
 * has never been changed in place has no lock file, and its readers take no lock.
 */
public final class TableLock {
    static final String FILE = ".sinter-lock";

    private interface Action<T> {
        T run() throws IOException;
    }

    /** A change of a storage. */
    interface Change {
        void run() throws IOException;
    }

    private TableLock() {}

    /** Changes a table's folder, after completing the commit that a dead writer may have left. */
    static void changing(WritableStorage storage, String folder, Change change) throws IOException {
        holding(storage, folder, false, () -> {
            Journal.recover(storage, folder);
            change.run();
            return folder;
        });
    }

    /** Lists files at a location within a table, or at one that is no table, at a moment when no commit is half done. */
    public static <T> T betweenCommits(Storage any, String location, Supplier<T> listing) throws IOException {
        if (!(any instanceof WritableStorage storage)) {
            return listing.get();
        }
        String folder = tableAround(location);
        if (!hasLock(storage, folder)) {
            try {
                T listed = listing.get();
                if (!hasLock(storage, folder)) {
                    return listed;
                }
            } catch (SinterException failure) {
                // The table's first commit in place may have pulled a folder away.
                if (!hasLock(storage, folder)) {
                    throw failure;
                }
            }
        }
        Optional<T> listed = holding(
                storage,
                folder,
                true,
                () -> Journal.isIn(storage, folder) ? Optional.empty() : Optional.of(listing.get()));
        return listed.isPresent()
                ? listed.get()
                : holding(storage, folder, false, () -> {
                    Journal.recover(storage, folder);
                    return listing.get();
                });
    }

    private static boolean hasLock(Storage storage, String folder) {
        try {
            return storage.find(Locations.child(folder, FILE)).isPresent();
        } catch (IOException notAFolder) {
            return false;
        }
    }

    /** Leaves out the partitions and patterns that a location ends in. */
    static String tableAround(String location) {
        String folder = location.replaceFirst("(?<=[^/])/+$", "");
        for (String parent = Locations.parent(folder); parent != null; parent = Locations.parent(folder)) {
            String name = folder.substring(folder.lastIndexOf('/') + 1);
            if (!Partition.isPartitionFolder(name) && !Glob.isPattern(name)) {
                break;
            }
            folder = parent;
        }
        return folder;
    }

    @SuppressWarnings("try") // The lock is only held.
    private static <T> T holding(WritableStorage storage, String folder, boolean shared, Action<T> action)
            throws IOException {
        String file = storage.resolve(Locations.child(folder, FILE));
        // A process loses its lock when any of its threads closes the file, so only one may have it open. An interned
        // string is the one monitor that all class loaders share.
        synchronized (file.intern()) {
            try (Closeable lock = storage.lock(file, shared)) {
                return action.run();
            }
        }
    }
}
