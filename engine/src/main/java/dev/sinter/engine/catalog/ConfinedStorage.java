package dev.sinter.engine.catalog;

import static dev.sinter.ErrorCondition.PATH_ACCESS_DENIED;

import dev.sinter.SinterException;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.format.WritableStorage;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A storage that reaches only what lies in some folders, whatever links, patterns or options lead elsewhere. */
record ConfinedStorage(WritableStorage storage, List<String> folders) implements WritableStorage {

    /** Returns the storage, after refusing a path that is outside. */
    static WritableStorage of(WritableStorage storage, List<Path> allowed, String path) {
        try {
            List<String> folders = new ArrayList<>();
            for (Path folder : allowed) {
                folders.add(storage.resolve(Storage.locationOf(folder)));
            }
            ConfinedStorage confined = new ConfinedStorage(storage, folders);
            confined.inside(path);
            return confined;
        } catch (IOException e) {
            throw new SinterException(
                    PATH_ACCESS_DENIED,
                    "SQL may not name `" + path + "`. Use a path in one of the folders that the builder allows.",
                    e);
        }
    }

    private String inside(String location) throws IOException {
        String real = storage.resolve(location) + "/";
        // Beyond a folder that does not exist yet, `..` could lead to a link that has not been followed.
        if (folders.stream().noneMatch(folder -> real.startsWith(folder.endsWith("/") ? folder : folder + "/"))
                || !(storage.resolve(real) + "/").equals(real)) {
            throw new AccessDeniedException(location, null, "it is outside the allowed folders");
        }
        return location;
    }

    /** What a link leads to does not count when the link itself is moved or deleted. */
    private String entryInside(String location) throws IOException {
        int slash = location.lastIndexOf('/');
        try {
            return inside(location);
        } catch (AccessDeniedException outside) {
            if (slash <= 0 || location.endsWith("/..")) {
                throw outside;
            }
            inside(location.substring(0, slash));
            return location;
        }
    }

    @Override
    public String address(String location) {
        return storage.address(location);
    }

    @Override
    public Optional<Entry> find(String location) throws IOException {
        return storage.find(entryInside(location));
    }

    @Override
    public String resolve(String location) throws IOException {
        return storage.resolve(location);
    }

    @Override
    public List<Entry> list(Entry folder) throws IOException {
        inside(folder.location());
        return storage.list(folder);
    }

    @Override
    public Input open(Entry file) throws IOException {
        inside(file.location());
        return storage.open(file);
    }

    @Override
    public OutputStream create(String location) throws IOException {
        return storage.create(inside(location));
    }

    @Override
    public void createFolder(String location) throws IOException {
        storage.createFolder(inside(location));
    }

    @Override
    public void move(String from, String to, boolean replace) throws IOException {
        storage.move(entryInside(from), entryInside(to), replace);
    }

    @Override
    public void delete(String location) throws IOException {
        storage.delete(entryInside(location));
    }

    @Override
    public Closeable lock(String location, boolean shared) throws IOException {
        return storage.lock(inside(location), shared);
    }

    @Override
    public boolean isLocked(String location) throws IOException {
        return storage.isLocked(inside(location));
    }

    @Override
    public boolean isReplaceable(Entry entry) throws IOException {
        return storage.isReplaceable(entry);
    }

    @Override
    public void copyPermissions(Entry from, String to) throws IOException {
        storage.copyPermissions(from, inside(to));
    }
}
