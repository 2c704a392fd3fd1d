package dev.sinter.spi.format;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.util.UUID;

/** A storage that can be written, and that can rename a file or a folder in one step. */
public interface WritableStorage extends Storage {
    /** Returns the storage whose locations are the paths of a file system. */
    static WritableStorage of(FileSystem fileSystem) {
        return new PathStorage(fileSystem);
    }

    /** Creates a file, which must not exist, in a folder that does. Its bytes are durable once the stream is closed. */
    OutputStream create(String location) throws IOException;

    /** Writes a file of UTF-8 text under a hidden name and {@linkplain #move moves} it, so that it is whole or absent. */
    default void writeText(String location, String text, boolean replace) throws IOException {
        String draft = location.substring(0, location.lastIndexOf('/') + 1) + ".sinter-" + UUID.randomUUID() + ".draft";
        try {
            try (OutputStream file = create(draft)) {
                file.write(text.getBytes(StandardCharsets.UTF_8));
            }
            move(draft, location, replace);
        } catch (IOException | RuntimeException e) {
            delete(draft);
            throw e;
        }
    }

    /** Creates a folder and those above it, unless they exist. */
    void createFolder(String location) throws IOException;

    /**
     * Renames a file or a folder.
     *
     * @param replace whether a file may take the place of another
     * @throws java.nio.file.FileAlreadyExistsException if the name is taken otherwise
     */
    void move(String from, String to, boolean replace) throws IOException;

    /** Deletes a file, a link or an empty folder, if there is one. */
    void delete(String location) throws IOException;

    /**
     * Waits until no other process holds a lock on a file, which is created if need be, and takes one. A process that ends
     * gives up its locks. The caller sees to it that its own threads take turns. By default, there is only one process.
     *
     * @param shared whether others may hold a shared lock too; then the file must exist
     */
    default Closeable lock(String location, boolean shared) throws IOException {
        if (find(location).isEmpty()) {
            create(location).close();
        }
        return () -> {};
    }

    /** Returns whether another process may hold a {@link #lock} on a file. */
    default boolean isLocked(String location) throws IOException {
        return true;
    }

    /** Returns whether an entry is a plain file or folder, and not something, such as a device, that must stay. */
    default boolean isReplaceable(Entry entry) throws IOException {
        return true;
    }

    /** Gives a new file or folder the permissions of the one that it is going to replace. */
    default void copyPermissions(Entry from, String to) throws IOException {}
}
