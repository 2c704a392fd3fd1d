package dev.sinter.format.parquet.value;

import dev.sinter.files.io.DamageException;
import dev.sinter.files.io.Words;
import dev.sinter.format.parquet.decode.BytesDecoder;
import dev.sinter.format.parquet.decode.LongDecoder;
import dev.sinter.format.parquet.decode.Slices;
import dev.sinter.format.parquet.schema.FileColumn;

/**
 * Decimals that are stored as bytes: the unscaled value in big-endian two's complement, of any length.
 *
 * @param slices work space
 */
record DecimalDecoder(FileColumn.Leaf leaf, BytesDecoder stored, Slices slices) implements LongDecoder {
    @Override
    public void read(long[] target, int offset, int count) throws DamageException {
        load(count);
        for (int i = 0; i < count; i++) {
            int length = significantLength(i, Long.BYTES);
            target[offset + i] = signed(slices.arrays()[i], slices.starts()[i] + slices.lengths()[i] - length, length);
        }
    }

    void read(long[] highs, long[] lows, int offset, int count) throws DamageException {
        load(count);
        for (int i = 0; i < count; i++) {
            byte[] bytes = slices.arrays()[i];
            int end = slices.starts()[i] + slices.lengths()[i];
            int length = significantLength(i, 2 * Long.BYTES);
            if (length > Long.BYTES) {
                highs[offset + i] = signed(bytes, end - length, length - Long.BYTES);
                lows[offset + i] = Words.getLongBigEndian(bytes, end - Long.BYTES);
            } else {
                lows[offset + i] = signed(bytes, end - length, length);
                highs[offset + i] = lows[offset + i] >> 63;
            }
        }
    }

    @Override
    public void skip(int count) throws DamageException {
        stored.skip(count);
    }

    private void load(int count) throws DamageException {
        if (slices.starts().length < count) {
            slices.allocate(count + count / 8);
        }
        stored.read(slices, 0, count);
    }

    /** Returns a value's length, or {@code max} if the bytes beyond that only repeat the sign. */
    private int significantLength(int index, int max) throws DamageException {
        int length = slices.lengths()[index];
        if (length <= max) {
            return length;
        }
        byte[] bytes = slices.arrays()[index];
        int first = slices.starts()[index] + length - max;
        for (int i = slices.starts()[index]; i < first; i++) {
            if (bytes[i] != bytes[first] >> 7) {
                throw LongConversion.outOfRange(leaf);
            }
        }
        return max;
    }

    private static long signed(byte[] bytes, int start, int length) {
        return length == 0 ? 0 : Words.getLongBigEndian(bytes, start) >> (Long.SIZE - Byte.SIZE * length);
    }
}
