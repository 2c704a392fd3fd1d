package dev.sinter.format.parquet.decode;

import dev.sinter.files.io.DamageException;

/** BYTE_STREAM_SPLIT: the first bytes of all values, then their second bytes, and so on. */
public final class ByteStreamSplit {
    private ByteStreamSplit() {}

    /** Rearranges the values at a cursor in place, so that they are PLAIN. {@code spare} has room for them all. */
    public static void join(ByteInput input, int width, byte[] spare) throws DamageException {
        if (input.remaining() % width != 0) {
            throw new DamageException("a page of split streams ends within a value");
        }
        byte[] bytes = input.bytes();
        int count = input.remaining() / width;
        System.arraycopy(bytes, input.position(), spare, 0, input.remaining());
        for (int stream = 0; stream < width && count > 0; stream++) {
            for (int i = 0, from = stream * count, to = input.position() + stream; i < count; i++, to += width) {
                bytes[to] = spare[from + i];
            }
        }
    }
}
