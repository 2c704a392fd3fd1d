package dev.sinter.format.text.io;

import java.io.IOException;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;

/** Gives the characters of a reader as UTF-8. */
final class Transcoder extends BulkStream {
    private final Reader reader;
    private final CharBuffer characters = CharBuffer.allocate(8 << 10);
    private ByteBuffer pending = ByteBuffer.allocate(0);

    Transcoder(Reader reader) {
        this.reader = reader;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        if (!pending.hasRemaining()) {
            if (reader.read(characters.clear()) < 0) {
                return -1;
            }
            pending = StandardCharsets.UTF_8.encode(characters.flip());
        }
        int count = Math.min(length, pending.remaining());
        pending.get(target, offset, count);
        return count;
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
