package dev.sinter.files.commit;

import dev.sinter.files.layout.Locations;
import dev.sinter.files.layout.ManagedTables;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.format.WritableStorage;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Walks of a folder that never follow a link: what one leads to is not the table's to look into, or to delete. */
final class FolderTree {
    static final String SUCCESS = "_SUCCESS";

    private FolderTree() {}

    /** The entry must have been found under a location that has been resolved. */
    static boolean isOwnFolder(Storage storage, Storage.Entry entry) throws IOException {
        return entry.isFolder() && storage.resolve(entry.location()).equals(entry.location());
    }

    /** Returns whether the way to a location has no link and no {@code ..}. */
    static boolean isReachedDirectly(Storage storage, String location) throws IOException {
        String parent = Locations.parent(location);
        return parent != null
                && !location.endsWith("/..")
                && storage.resolve(parent).equals(parent);
    }

    /** Returns whether a name is that of data, or of the checksum that Hadoop keeps beside a file. */
    static boolean isData(String name) {
        return !Locations.isHidden(name) || (name.startsWith(".") && name.endsWith(".crc"));
    }

    static void deleteIfEmpty(WritableStorage storage, String location) throws IOException {
        Optional<Storage.Entry> folder = storage.find(location);
        if (folder.isPresent() && storage.list(folder.get()).isEmpty()) {
            storage.delete(location);
        }
    }

    /** Deletes a folder that Sinter has filled, with all that it holds. */
    static void deleteAll(WritableStorage storage, String location) throws IOException {
        Optional<Storage.Entry> entry = storage.find(location);
        if (entry.isPresent() && isOwnFolder(storage, entry.get())) {
            for (Storage.Entry child : storage.list(entry.get())) {
                deleteAll(storage, child.location());
            }
        }
        storage.delete(location);
    }

    /** Refuses a folder that lies in, is or holds a table of Delta Lake or its kin. */
    static void refuseManaged(Storage storage, String location) throws IOException {
        ManagedTables.refuseAround(storage, List.of(new Storage.Entry(location, true, 0, "")));
        Optional<Storage.Entry> folder = storage.find(location);
        if (folder.isPresent()) {
            ManagedTables.refuse(storage, folder.get(), storage.list(folder.get()));
        }
    }
}
