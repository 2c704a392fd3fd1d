package dev.sinter.spi.format;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** The storage of any {@link FileSystem}. */
record PathStorage(FileSystem fileSystem) implements Storage {
    @Override
    public Optional<Entry> find(String location) throws IOException {
        return find(pathOf(location));
    }

    private Path pathOf(String location) throws IOException {
        try {
            return fileSystem.getPath(location);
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
        return Optional.of(new Entry(Storage.locationOf(path), attributes.isDirectory(), attributes.size(), version));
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
            if (now == null || now.size() != file.size() || !now.version().equals(file.version())) {
                throw new IOException("it changed while the query ran");
            }
            return new ChannelInput(channel);
        } catch (IOException | RuntimeException e) {
            channel.close();
            throw e;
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
