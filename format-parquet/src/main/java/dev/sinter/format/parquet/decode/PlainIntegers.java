package dev.sinter.format.parquet.decode;

import dev.sinter.files.io.DamageException;
import dev.sinter.files.io.Words;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Integers that lie one after another, in 4 or 8 bytes each. */
record PlainIntegers(ByteInput input, int width) implements LongDecoder {
    @Override
    public void read(long[] target, int offset, int count) throws DamageException {
        byte[] bytes = input.bytes();
        int start = input.take((long) count * width);
        if (width == Long.BYTES) {
            // A view's bulk read is one copy of memory.
            ByteBuffer.wrap(bytes, start, count * width)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asLongBuffer()
                    .get(target, offset, count);
        } else {
            for (int i = 0; i < count; i++) {
                target[offset + i] = Words.getInt(bytes, start + i * Integer.BYTES);
            }
        }
    }

    @Override
    public void skip(int count) throws DamageException {
        input.take((long) count * width);
    }
}
