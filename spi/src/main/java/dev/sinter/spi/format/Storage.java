package dev.sinter.spi.format;

import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A place that holds files and folders, such as a file system or an object store. A location is text in which {@code /}
 * separates the names; what comes before the first name is the storage's own affair. Thread-safe.
 */
public interface Storage {
    /** Returns the storage whose locations are the paths of a file system. */
    static Storage of(FileSystem fileSystem) {
        return new PathStorage(fileSystem);
    }

    /** Returns the location that a path has in the storage of its file system. */
    static String locationOf(Path path) {
        return path.toString().replace(path.getFileSystem().getSeparator(), "/");
    }

    /** Returns the file or folder at a location, if there is one. */
    Optional<Entry> find(String location) throws IOException;

    /** Returns the absolute location that a location, which need not exist, leads to through any links. */
    default String resolve(String location) throws IOException {
        return location;
    }

    /** Returns the address by which a query's result names a file. */
    default String address(String location) {
        return location;
    }

    /** Returns what a folder directly holds, in any order. */
    List<Entry> list(Entry folder) throws IOException;

    /**
     * Opens a file.
     *
     * @throws IOException also if the storage can tell that the file is no longer the one that the entry describes
     */
    Input open(Entry file) throws IOException;

    /** Returns the UTF-8 text of a small file, if there is one. */
    default Optional<String> readText(String location) throws IOException {
        Optional<Entry> file = find(location);
        if (file.isEmpty()) {
            return Optional.empty();
        }
        if (file.get().size() > 1 << 28) {
            throw new IOException(location + " is too large to be read as one text");
        }
        byte[] bytes = new byte[(int) file.get().size()];
        try (Input input = open(file.get())) {
            input.read(0, bytes, 0, bytes.length);
        }
        return Optional.of(new String(bytes, StandardCharsets.UTF_8));
    }

    /**
     * A file or a folder, as it was when it was found.
     *
     * @param size the length of a file in bytes
     * @param version text that changes whenever a file's contents do, such as its time of modification
     * @param modified the time of modification, if the storage knows it
     */
    record Entry(
            String location,
            boolean isFolder,
            long size,
            String version,
            @Nullable Instant modified) {
        /** Creates an entry whose time of modification is not known. */
        public Entry(String location, boolean isFolder, long size, String version) {
            this(location, isFolder, size, version, null);
        }

        /** Returns the last name of the location. */
        public String name() {
            return location.substring(location.lastIndexOf('/') + 1);
        }
    }

    /** An open file. It serves one thread. */
    interface Input extends Closeable {
        /** Reads exactly {@code length} bytes, starting at {@code position} in the file. */
        void read(long position, byte[] target, int offset, int length) throws IOException;

        /**
         * Announces that a range is likely to be read from its start to its end, in pieces that alternate with those of
         * other ranges. Storage with slow requests may fetch it ahead.
         */
        default void expect(long position, long length) {}
    }
}
