package dev.sinter.cli.format;

import static dev.sinter.ErrorCondition.CANNOT_WRITE_FILE;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.sinter.SinterException;
import java.io.IOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import org.jspecify.annotations.Nullable;

/** Text that is held back until it is known to be whole. All but its tail waits in a temporary file. */
final class HeldText implements AutoCloseable {
    private static final int MAX_TAIL_CHARS = 1 << 22;

    private final StringBuilder tail = new StringBuilder();
    private @Nullable SeekableByteChannel file;

    /** Where text is added. */
    StringBuilder tail() {
        return tail;
    }

    void spillIfLarge() {
        if (tail.length() < MAX_TAIL_CHARS) {
            return;
        }
        try {
            if (file == null) {
                file = Files.newByteChannel(Files.createTempFile("sinter", ".json"), READ, WRITE, DELETE_ON_CLOSE);
            }
            Channels.newOutputStream(file).write(tail.toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new SinterException(
                    CANNOT_WRITE_FILE,
                    "Cannot hold a large result in " + System.getProperty("java.io.tmpdir") + ": " + e.getMessage()
                            + ". Use --format jsonl, which holds nothing back.",
                    e);
        }
        tail.setLength(0);
    }

    void releaseTo(Writer out) throws IOException {
        if (file != null) {
            Channels.newReader(file.position(0), StandardCharsets.UTF_8).transferTo(out);
        }
        out.append(tail);
    }

    @Override
    public void close() throws IOException {
        if (file != null) {
            file.close();
        }
    }
}
