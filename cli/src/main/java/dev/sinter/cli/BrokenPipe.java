package dev.sinter.cli;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Objects;

/** Tells a reader that has had enough, as {@code head} has, from every other reason why a write can fail. */
final class BrokenPipe {
    private BrokenPipe() {}

    /** Java gives only the system's localized text, so this breaks a pipe of its own to learn what that is. */
    static boolean caused(IOException failure) {
        try (Pipe.SinkChannel sink = withoutReader()) {
            sink.write(ByteBuffer.allocate(1));
            return false;
        } catch (IOException broken) {
            return Objects.equals(broken.getMessage(), failure.getMessage());
        }
    }

    private static Pipe.SinkChannel withoutReader() throws IOException {
        Pipe pipe = Pipe.open();
        pipe.source().close();
        return pipe.sink();
    }
}
