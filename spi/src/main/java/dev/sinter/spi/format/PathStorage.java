package dev.sinter.spi.format;

import java.io.Closeable;
import java.io.EOFException;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** The storage of any {@link FileSystem}. A location may also be a {@code file:} address, as Hadoop spells them. */
record PathStorage(FileSystem fileSystem) implements WritableStorage {
    private static final Pattern FILE_SCHEME = Pattern.compile("^file:(?://(?:localhost)?(?:/|$)|/(?!/)|$)");

    @Override
    public Optional<Entry> find(String location) throws IOException {
        return find(pathOf(location));
    }

    private Path pathOf(String location) throws IOException {
        try {
            return fileSystem.getPath(FILE_SCHEME.matcher(location).replaceFirst("/"));
        } catch (InvalidPathException e) {
            throw new IOException(e.getMessage() + " (a name beyond ASCII needs a locale such as LC_ALL=C.UTF-8)", e);
        }
    }

    private Optional<Entry> find(Path path) throws IOException {
        BasicFileAttributes attributes;
        try {
            attributes = Files.readAttributes(path, BasicFileAttributes.class);
        } catch (NoSuchFileException e) {
            if (Files.isSymbolicLink(path)) {
                throw new IOException(path + " is a link to nothing", e);
            }
            return Optional.empty();
        }
        String version = attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS) + " " + attributes.fileKey();
        return Optional.of(new Entry(
                Storage.locationOf(path),
                attributes.isDirectory(),
                attributes.size(),
                version,
                attributes.lastModifiedTime().toInstant()));
    }

    @Override
    public List<Entry> list(Entry folder) throws IOException {
        List<Entry> entries = new ArrayList<>();
        try (DirectoryStream<Path> paths = Files.newDirectoryStream(pathOf(folder.location()))) {
            for (Path path : paths) {
                Optional<Entry> entry = find(path);
                if (entry.isPresent()) {
                    entries.add(entry.get());
                }
            }
        } catch (DirectoryIteratorException e) {
            throw new IOException(e.getMessage(), e);
        }
        return entries;
    }

    @Override
    public Input open(Entry file) throws IOException {
        Path path = pathOf(file.location());
        SeekableByteChannel channel = Files.newByteChannel(path);
        try {
            // Looking after opening leaves no moment in which another file could take the name unnoticed.
            Entry now = find(path).orElse(null);
            if (now == null) {
                throw new NoSuchFileException(file.location());
            }
            if (now.size() != file.size() || !now.version().equals(file.version())) {
                throw new IOException("it changed while the query ran");
            }
            return new ChannelInput(channel);
        } catch (IOException | RuntimeException e) {
            channel.close();
            throw e;
        }
    }

    @Override
    public String resolve(String location) throws IOException {
        Path path = pathOf(location).toAbsolutePath();
        Path existing = path;
        while (existing != null && !Files.exists(existing)) {
            existing = existing.getParent();
        }
        Path real = existing == null || existing.equals(path)
                ? path.toRealPath()
                : existing.toRealPath().resolve(path.subpath(existing.getNameCount(), path.getNameCount()));
        return Storage.locationOf(real.normalize());
    }

    @Override
    public String address(String location) {
        URI address = fileSystem.getPath(location).toAbsolutePath().normalize().toUri();
        try {
            // Unlike a path's own address, Spark's leaves letters beyond ASCII as they are.
            return address.isOpaque()
                    ? address.toString()
                    : new URI(
                                    address.getScheme(),
                                    Objects.requireNonNullElse(address.getAuthority(), ""),
                                    address.getPath(),
                                    null,
                                    null)
                            .toString();
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(e);
        }
    }

    @Override
    public OutputStream create(String location) throws IOException {
        SeekableByteChannel channel =
                Files.newByteChannel(pathOf(location), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        return new FilterOutputStream(Channels.newOutputStream(channel)) {
            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                out.write(bytes, offset, length);
            }

            @Override
            public void close() throws IOException {
                try (channel) {
                    if (channel instanceof FileChannel disk && disk.isOpen()) {
                        disk.force(false);
                    }
                }
            }
        };
    }

    @Override
    public void createFolder(String location) throws IOException {
        Files.createDirectories(pathOf(location));
    }

    @Override
    public void move(String from, String to, boolean replace) throws IOException {
        if (replace) {
            Files.move(pathOf(from), pathOf(to), StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
        } else {
            Files.move(pathOf(from), pathOf(to));
        }
    }

    @Override
    public void delete(String location) throws IOException {
        Files.deleteIfExists(pathOf(location));
    }

    @Override
    public boolean isReplaceable(Entry entry) throws IOException {
        return entry.isFolder() || Files.isRegularFile(pathOf(entry.location()));
    }

    @Override
    public void copyPermissions(Entry from, String to) throws IOException {
        PosixFileAttributeView old = Files.getFileAttributeView(pathOf(from.location()), PosixFileAttributeView.class);
        if (old != null) {
            Files.setPosixFilePermissions(pathOf(to), old.readAttributes().permissions());
        }
    }

    @Override
    public Closeable lock(String location, boolean shared) throws IOException {
        if (!fileSystem.equals(FileSystems.getDefault())) {
            return WritableStorage.super.lock(location, shared);
        }
        FileChannel channel = shared
                ? FileChannel.open(pathOf(location))
                : FileChannel.open(pathOf(location), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        try {
            channel.lock(0, Long.MAX_VALUE, shared);
            return channel;
        } catch (IOException | RuntimeException e) {
            channel.close();
            throw e;
        }
    }

    @Override
    public boolean isLocked(String location) throws IOException {
        if (!fileSystem.equals(FileSystems.getDefault())) {
            return true;
        }
        try (FileChannel channel = FileChannel.open(pathOf(location))) {
            return channel.tryLock(0, Long.MAX_VALUE, true) == null;
        } catch (NoSuchFileException e) {
            return false;
        }
    }

    private record ChannelInput(SeekableByteChannel channel) implements Input {
        @Override
        public void read(long position, byte[] target, int offset, int length) throws IOException {
            ByteBuffer buffer = ByteBuffer.wrap(target, offset, length);
            for (long at = position; buffer.hasRemaining(); ) {
                int count = channel instanceof FileChannel file
                        ? file.read(buffer, at)
                        : channel.position(at).read(buffer);
                if (count < 0) {
                    throw new EOFException("it ends at byte " + at);
                }
                at += count;
            }
        }

        @Override
        public void close() throws IOException {
            channel.close();
        }
    }
}
