package dev.sinter.format.text.io;

import dev.sinter.spi.vector.BytesVector;
import java.util.Arrays;

/** Bytes that are appended to. Growing leaves the earlier array as it was, so what points into that stays valid. */
public final class ByteList {
    private byte[] bytes = new byte[256];
    private int size;

    public byte[] array() {
        return bytes;
    }

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
    }

    public void add(byte one) {
        makeRoom(1);
        bytes[size++] = one;
    }

    public void add(byte[] source) {
        add(source, 0, source.length);
    }

    public void add(byte[] source, int start, int length) {
        makeRoom(length);
        System.arraycopy(source, start, bytes, size, length);
        size += length;
    }

    /** Adds a string, and points a position of a vector at the copy. */
    public void addTo(BytesVector vector, int position, byte[] source, int start, int length) {
        add(source, start, length);
        vector.arrays()[position] = bytes;
        vector.starts()[position] = size - length;
        vector.lengths()[position] = length;
    }

    public void removeFirst(int count) {
        size -= count;
        System.arraycopy(bytes, count, bytes, 0, size);
    }

    private void makeRoom(int count) {
        if (count > bytes.length - size) {
            bytes = Arrays.copyOf(bytes, Math.max(Math.addExact(size, count), 2 * bytes.length));
        }
    }
}
