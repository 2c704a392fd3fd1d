package dev.sinter.format.parquet.decode;

import dev.sinter.files.io.DamageException;
import dev.sinter.files.io.Words;

/** A cursor over a range of an array. At least {@link Words#PADDING} bytes of the array follow the range. */
public final class ByteInput {
    private final byte[] bytes;
    private final int end;
    private int position;

    public ByteInput(byte[] bytes, int start, int end) {
        this.bytes = bytes;
        this.position = start;
        this.end = end;
    }

    /** Returns a cursor over all but the padding of a new array for {@code length} bytes. */
    public static ByteInput allocate(int length) {
        return new ByteInput(new byte[length + Words.PADDING], 0, length);
    }

    public byte[] bytes() {
        return bytes;
    }

    public int position() {
        return position;
    }

    public int remaining() {
        return end - position;
    }

    /** Moves past some bytes, and returns where they start. */
    public int take(long length) throws DamageException {
        if (length < 0 || length > remaining()) {
            throw new DamageException("a page ends before its values do");
        }
        int start = position;
        position += (int) length;
        return start;
    }

    /** Moves past some bytes, and returns a cursor over them. */
    public ByteInput slice(long length) throws DamageException {
        int start = take(length);
        return new ByteInput(bytes, start, position);
    }

    /** Moves past a four-byte length and that many bytes, and returns a cursor over the latter. */
    public ByteInput sliceWithLength() throws DamageException {
        return slice(Words.getInt(bytes, take(Integer.BYTES)));
    }

    /** Returns another cursor at the same position. */
    public ByteInput duplicate() {
        return new ByteInput(bytes, position, end);
    }

    int readByte() throws DamageException {
        return bytes[take(1)] & 0xff;
    }

    long readVarint() throws DamageException {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            int next = bytes[take(1)];
            value |= (next & 0x7fL) << shift;
            if (next >= 0) {
                return value;
            }
        }
        throw new DamageException("a page has a number of more than 64 bits");
    }

    long readZigZag() throws DamageException {
        long value = readVarint();
        return (value >>> 1) ^ -(value & 1);
    }
}
