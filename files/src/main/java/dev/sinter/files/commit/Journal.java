package dev.sinter.files.commit;

import dev.sinter.files.layout.Locations;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.format.WritableStorage;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A change of a table's folder. It is committed once its journal is in the folder. Each step after that can be repeated, so
 * whoever next holds the {@link TableLock} completes it if its writer died.
 *
 * @param staging the hidden folder whose files are to be moved in, under the same paths; empty if there is none
 * @param removed the paths of files to delete, and of folders to delete if they end up empty, each after what it holds
 */
record Journal(String staging, List<String> removed) {
    private static final String FILE = ".sinter-commit";
    private static final String HEADER = "Sinter commit, version 1";

    /** Commits the change and makes it. The caller holds the lock. */
    void commit(WritableStorage storage, String folder) throws IOException {
        StringBuilder text = new StringBuilder(HEADER + "\n" + staging + "\n");
        removed.forEach(path ->
                text.append(URLEncoder.encode(path, StandardCharsets.UTF_8)).append('\n'));
        storage.writeText(Locations.child(folder, FILE), text.toString(), false);
        try {
            complete(storage, folder);
        } catch (IOException e) {
            throw new IOException(
                    "the change is committed, and the next use of the table will complete it (" + e + ")", e);
        }
    }

    static boolean isIn(Storage storage, String folder) throws IOException {
        return storage.find(Locations.child(folder, FILE)).isPresent();
    }

    static void recover(WritableStorage storage, String folder) throws IOException {
        String file = Locations.child(folder, FILE);
        Optional<String> text = storage.readText(file);
        if (text.isEmpty()) {
            return;
        }
        List<String> lines = text.get()
                .lines()
                .map(line -> URLDecoder.decode(line, StandardCharsets.UTF_8))
                .toList();
        if (lines.size() < 2
                || !lines.get(0).equals(HEADER)
                || !(lines.get(1).isEmpty() || Staging.isName(lines.get(1)))) {
            throw new IOException(file + " is not a commit that this version of Sinter can complete");
        }
        new Journal(lines.get(1), lines.subList(2, lines.size())).complete(storage, folder);
    }

    private void complete(WritableStorage storage, String folder) throws IOException {
        String home = storage.resolve(folder);
        List<String> folders = new ArrayList<>();
        for (String path : removed) {
            String location = Locations.child(home, path);
            Optional<Storage.Entry> entry = storage.find(location);
            // A link that the change removes may since have become a folder, but nothing is deleted through one.
            if (entry.isEmpty() || !FolderTree.isReachedDirectly(storage, location)) {
                continue;
            }
            if (FolderTree.isOwnFolder(storage, entry.get())) {
                folders.add(location);
            } else {
                storage.delete(location);
            }
        }
        Optional<Storage.Entry> staged =
                staging.isEmpty() ? Optional.empty() : storage.find(Locations.child(home, staging));
        if (staged.isPresent() && FolderTree.isOwnFolder(storage, staged.get())) {
            moveIn(storage, staged.get(), home);
        }
        for (String location : folders) {
            FolderTree.deleteIfEmpty(storage, location);
        }
        storage.delete(Locations.child(home, FILE));
    }

    private static void moveIn(WritableStorage storage, Storage.Entry staged, String target) throws IOException {
        for (Storage.Entry child : storage.list(staged)) {
            String location = Locations.child(target, child.name());
            if (child.name().equals(Staging.OWNER)) {
                storage.delete(child.location());
            } else if (FolderTree.isOwnFolder(storage, child)) {
                storage.createFolder(location);
                moveIn(storage, child, location);
            } else {
                storage.move(child.location(), location, true);
            }
        }
        storage.delete(staged.location());
    }
}
