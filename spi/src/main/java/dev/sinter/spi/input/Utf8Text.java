package dev.sinter.spi.input;

import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** A string that an object already holds as UTF-8, in the first bytes of an array. It is read without decoding. */
public final class Utf8Text {
    private final byte[] bytes;
    private final int length;

    /** Wraps the bytes, which must not change during the call that reads them. */
    public Utf8Text(byte[] bytes, int length) {
        this.bytes = bytes;
        this.length = Objects.checkIndex(length, bytes.length + 1);
    }

    /** Returns the array, which is not a copy. */
    public byte[] bytes() {
        return bytes;
    }

    /** Returns the number of bytes. */
    public int length() {
        return length;
    }

    @Override
    public String toString() {
        return new String(bytes, 0, length, StandardCharsets.UTF_8);
    }
}
