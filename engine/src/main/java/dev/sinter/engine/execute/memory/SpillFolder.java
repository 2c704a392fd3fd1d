package dev.sinter.engine.execute.memory;

import static dev.sinter.ErrorCondition.CANNOT_READ_SPILL_FILE;
import static dev.sinter.ErrorCondition.CANNOT_WRITE_SPILL_FILE;
import static dev.sinter.ErrorCondition.MEMORY_BUDGET_EXCEEDED;
import static dev.sinter.ErrorCondition.SPILL_LIMIT_EXCEEDED;

import dev.sinter.ErrorCondition;
import dev.sinter.SinterException;
import dev.sinter.engine.runtime.Cancellation;
import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Where a {@code Sinter} spills, and how much. Each file is made in a new folder that only its owner can enter, and is
 * opened so that the system deletes it when it is closed or the process dies. Thread-safe.
 */
public final class SpillFolder {

    private static final String PREFIX = "sinter-spill-";
    private static final double MAX_SHARE_OF_FREE_SPACE = 0.9;

    /** An empty folder that is younger may be about to get its file. */
    private static final Duration ABANDONED_AFTER = Duration.ofMinutes(1);

    private final Path parent;
    private final OptionalLong givenLimit;
    private final AtomicLong used = new AtomicLong();
    private volatile long limit;

    /** Without a limit, the files may take most of the space that is free when the first of them is made. */
    public SpillFolder(Path parent, OptionalLong limit) {
        this.parent = parent;
        this.givenLimit = limit;
    }

    SpillFile newFile(String operator) {
        if (givenLimit.equals(OptionalLong.of(0))) {
            throw new SinterException(
                    MEMORY_BUDGET_EXCEEDED,
                    operator + " needs more than its share of the memory budget, and may not spill. Keep fewer rows"
                            + " or columns, or raise Sinter.Builder.memoryBudget or spillLimit.");
        }
        try {
            Files.createDirectories(parent);
            if (used.get() == 0) {
                removeAbandoned();
                limit = givenLimit.isPresent()
                        ? givenLimit.getAsLong()
                        : (long) (MAX_SHARE_OF_FREE_SPACE
                                * (double) Files.getFileStore(parent).getUsableSpace());
            }
            return open(Files.createTempDirectory(parent, PREFIX), operator);
        } catch (IOException e) {
            throw cannotWrite(operator, e);
        }
    }

    private SpillFile open(Path folder, String operator) throws IOException {
        try {
            FileChannel channel = FileChannel.open(
                    folder.resolve("pages"),
                    StandardOpenOption.CREATE_NEW,
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
            return new SpillFile(this, folder, channel, operator);
        } finally {
            // On Unix the file has lost its name by now.
            removeIfEmpty(folder);
        }
    }

    private void removeAbandoned() throws IOException {
        Instant recent = Instant.now().minus(ABANDONED_AFTER);
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(parent, PREFIX + "*")) {
            for (Path folder : folders) {
                try {
                    if (Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)
                            && Files.getLastModifiedTime(folder).toInstant().isBefore(recent)) {
                        removeIfEmpty(folder);
                    }
                } catch (NoSuchFileException removedByItsOwner) {
                    // That is all that was wanted.
                }
            }
        }
    }

    static void removeIfEmpty(Path folder) {
        try {
            Files.deleteIfExists(folder);
        } catch (IOException inUse) {
            // Closing its file tries again, and so does the next process that spills.
        }
    }

    void reserve(long bytes, String operator) {
        if (used.addAndGet(bytes) > limit) {
            release(bytes);
            throw new SinterException(
                    SPILL_LIMIT_EXCEEDED,
                    operator + " would take the spill files in " + parent + " past their limit of " + limit
                            + " bytes. Keep fewer rows or columns, or give Sinter.Builder.spillFolder and spillLimit"
                            + " more room.");
        }
    }

    void release(long bytes) {
        used.addAndGet(-bytes);
    }

    SinterException cannotWrite(String operator, IOException cause) {
        return failed(CANNOT_WRITE_SPILL_FILE, operator + " cannot spill to ", cause);
    }

    SinterException cannotRead(String operator, IOException cause) {
        return failed(CANNOT_READ_SPILL_FILE, operator + " cannot read what it spilled to ", cause);
    }

    private SinterException failed(ErrorCondition condition, String problem, IOException cause) {
        if (cause instanceof ClosedChannelException) {
            return Cancellation.because("its thread was interrupted");
        }
        String reason = cause instanceof FileSystemException ? cause.toString() : cause.getMessage();
        return new SinterException(
                condition,
                problem + parent + ": " + reason + ". Check that disk, or choose another Sinter.Builder.spillFolder.",
                cause);
    }
}
