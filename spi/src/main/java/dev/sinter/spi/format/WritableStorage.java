package dev.sinter.spi.format;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystem;

/** A storage that can be written, and that can rename a file or a folder in one step. */
public interface WritableStorage extends Storage {
    /** Returns the storage whose locations are the paths of a file system. */
    static WritableStorage of(FileSystem fileSystem) {
        return new PathStorage(fileSystem);
    }

    /** Creates a file, which must not exist, in a folder that does. Its bytes are durable once the stream is closed. */
    OutputStream create(String location) throws IOException;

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

    /** Returns whether an entry is a plain file or folder, and not something, such as a device, that must stay. */
    default boolean isReplaceable(Entry entry) throws IOException {
        return true;
    }

    /** Gives a new file or folder the permissions of the one that it is going to replace. */
    default void copyPermissions(Entry from, String to) throws IOException {}
}
