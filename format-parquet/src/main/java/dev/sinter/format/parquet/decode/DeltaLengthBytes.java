package dev.sinter.format.parquet.decode;

import dev.sinter.files.io.DamageException;

/** DELTA_LENGTH_BYTE_ARRAY: all lengths as deltas, and then all bytes. */
record DeltaLengthBytes(DeltaDecoder lengths, ByteInput input) implements BytesDecoder {
    private static final int STEP = 256;

    @Override
    public void read(Slices target, int offset, int count) throws DamageException {
        long[] sizes = lengths.next(count);
        for (int i = 0; i < count; i++) {
            target.starts()[offset + i] = input.take(sizes[i]);
            target.lengths()[offset + i] = (int) sizes[i];
        }
        target.pointAt(input.bytes(), offset, count);
    }

    @Override
    public void skip(int count) throws DamageException {
        for (int rest = count; rest > 0; rest -= STEP) {
            int step = Math.min(rest, STEP);
            long[] sizes = lengths.next(step);
            for (int i = 0; i < step; i++) {
                input.take(sizes[i]);
            }
        }
    }
}
