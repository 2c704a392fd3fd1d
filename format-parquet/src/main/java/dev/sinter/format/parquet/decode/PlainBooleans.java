package dev.sinter.format.parquet.decode;

import dev.sinter.files.io.DamageException;

/** Booleans that take a bit each. */
final class PlainBooleans implements LongDecoder {
    private final byte[] bytes;
    private final long end;
    private long bit;

    PlainBooleans(ByteInput input) {
        this.bytes = input.bytes();
        this.bit = 8L * input.position();
        this.end = bit + 8L * input.remaining();
    }

    @Override
    public void read(long[] target, int offset, int count) throws DamageException {
        int start = (int) (bit >>> 3);
        int first = (int) bit & 7;
        skip(count);
        for (int i = 0; i < count; i++) {
            target[offset + i] = bytes[start + ((first + i) >>> 3)] >>> ((first + i) & 7) & 1L;
        }
    }

    @Override
    public void skip(int count) throws DamageException {
        bit += count;
        if (bit > end) {
            throw new DamageException("a page ends before its booleans do");
        }
    }
}
