package dev.sinter.format.text.io;

import java.io.Closeable;
import java.io.IOException;

/** Gives the records of a text one at a time, each as bytes that are valid until the next. It serves one thread. */
public abstract class Records implements Closeable {
    private static final byte[] BYTE_ORDER_MARK = Bytes.of("\uFEFF");

    private byte[] bytes = {};
    private int start;
    private int length;
    private long offset;

    /** Returns how many of a text's first bytes are a byte order mark. */
    public static int markLength(byte[] bytes, int limit) {
        return Bytes.startsWith(bytes, 0, limit, BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length : 0;
    }

    /** Moves to the next record, and returns false if there is none. */
    public abstract boolean next() throws IOException;

    protected final void pointAt(byte[] bytes, int start, int length, long offset) {
        this.bytes = bytes;
        this.start = start;
        this.length = length;
        this.offset = offset;
    }

    public final byte[] bytes() {
        return bytes;
    }

    public final int start() {
        return start;
    }

    public final int length() {
        return length;
    }

    /** Returns where the record starts in the text. */
    public final long offset() {
        return offset;
    }

    public final boolean isBlank() {
        return Bytes.skipBlanks(bytes, start, start + length) == start + length;
    }

    /** Returns the record as a message shows it. */
    public final String quoted() {
        return TextInput.quote(bytes, start, length);
    }
}
