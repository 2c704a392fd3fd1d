package dev.sinter.format.text.io;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;

/** Tells whether bytes are UTF-8. It serves one thread. */
public final class Utf8Check {
    private final CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
    private final CharBuffer discarded = CharBuffer.allocate(1 << 10);
    private ByteBuffer view = ByteBuffer.allocate(0);

    public boolean accepts(byte[] bytes, int start, int length) {
        if (Bytes.isAscii(bytes, start, start + length)) {
            return true;
        }
        if (view.array() != bytes) {
            view = ByteBuffer.wrap(bytes);
        }
        view.limit(start + length).position(start);
        decoder.reset();
        CoderResult result;
        do {
            result = decoder.decode(view, discarded.clear(), true);
        } while (result.isOverflow());
        return !result.isError();
    }
}
