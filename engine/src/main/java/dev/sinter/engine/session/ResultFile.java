package dev.sinter.engine.session;

import dev.sinter.Query;
import dev.sinter.Result;
import dev.sinter.Row;
import dev.sinter.RunStatistics;
import dev.sinter.SinterException;
import dev.sinter.spi.format.Format;
import dev.sinter.spi.format.RowWriter;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Map;
import java.util.UUID;

/** Writes a result under a hidden name and renames it, so that no reader ever sees part of it. */
record ResultFile(Path file, boolean overwrite, Format format, Map<String, String> settings) {
    RunStatistics write(Query query) {
        try {
            Path target = target();
            Path temporary = target.resolveSibling(".sinter-" + UUID.randomUUID() + ".tmp");
            try {
                RunStatistics statistics = fill(temporary, target, query);
                rename(temporary, target);
                return statistics;
            } finally {
                Files.deleteIfExists(temporary);
            }
        } catch (IOException e) {
            String reason = e instanceof AccessDeniedException ? "permission is denied" : e.getMessage();
            throw new SinterException(
                    "TASK_WRITE_FAILED",
                    "Cannot write " + file + ": " + reason + ". Check its folder, and the space that is left.",
                    e);
        }
    }

    /** Returns the file that the rows end up in, which is where any link leads. */
    private Path target() throws IOException {
        if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            Path folder = file.toAbsolutePath().getParent();
            if (folder != null && !Files.isDirectory(folder)) {
                throw new SinterException(
                        "PATH_NOT_FOUND", "There is no folder " + folder + " to write in. Create it first.");
            }
            return file;
        }
        if (!Files.isRegularFile(file)) {
            throw new SinterException(
                    "PATH_ALREADY_EXISTS", file + " exists and is not a plain file. Give the name of a file to write.");
        }
        if (!overwrite) {
            throw exists();
        }
        return file.toRealPath();
    }

    private RunStatistics fill(Path temporary, Path target, Query query) throws IOException {
        try (SeekableByteChannel channel =
                        Files.newByteChannel(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
                Result result = query.execute()) {
            copyPermissions(target, temporary);
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
            RowWriter writer = format.newWriter(query.schema(), out, settings);
            for (Row row : result) {
                writer.write(row);
            }
            writer.finish();
            if (channel instanceof FileChannel disk) {
                disk.force(false);
            }
            return result.statistics();
        }
    }

    /** Replacing a private file must not open it to others. */
    private static void copyPermissions(Path from, Path to) throws IOException {
        PosixFileAttributeView old = Files.getFileAttributeView(from, PosixFileAttributeView.class);
        if (old != null && Files.exists(from)) {
            Files.setPosixFilePermissions(to, old.readAttributes().permissions());
        }
    }

    private void rename(Path temporary, Path target) throws IOException {
        try {
            if (overwrite) {
                Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
            } else {
                Files.move(temporary, target);
            }
        } catch (FileAlreadyExistsException e) {
            throw exists();
        }
    }

    private SinterException exists() {
        return new SinterException(
                "PATH_ALREADY_EXISTS",
                file
                        + " exists. Choose another name, or replace it with overwriteOrc, which is --overwrite in the command.");
    }
}
