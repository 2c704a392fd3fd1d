package dev.sinter.format.parquet.decode;

import dev.sinter.files.io.DamageException;
import java.util.Arrays;

/** Byte strings of one length that lie one after another. */
record FixedBytes(ByteInput input, int length) implements BytesDecoder {
    @Override
    public void read(Slices target, int offset, int count) throws DamageException {
        int start = input.take((long) count * length);
        int[] starts = target.starts();
        for (int i = 0; i < count; i++) {
            starts[offset + i] = start + i * length;
        }
        Arrays.fill(target.lengths(), offset, offset + count, length);
        target.pointAt(input.bytes(), offset, count);
    }

    @Override
    public void skip(int count) throws DamageException {
        input.take((long) count * length);
    }
}
