package dev.sinter.format.parquet.encode;

import dev.sinter.files.io.Words;
import dev.sinter.spi.vector.LongVector;
import dev.sinter.spi.vector.Vector;
import org.jspecify.annotations.Nullable;

/** Integers, short decimals, dates, timestamps and intervals. */
final class IntegerEncoder extends NumberEncoder {
    private long min = Long.MAX_VALUE;
    private long max = Long.MIN_VALUE;

    IntegerEncoder(int width) {
        super(width);
    }

    @Override
    void addIds(Vector vector, int[] positions, int from, int to, Dictionary dictionary, int[] ids, int offset) {
        long[] values = ((LongVector) vector).values();
        for (int i = from; i < to; i++) {
            ids[offset + i - from] = dictionary.idOf(values[positions[i]], width);
        }
    }

    @Override
    void addPlain(Vector vector, int[] positions, int from, int to) {
        long[] values = ((LongVector) vector).values();
        int position = plain.extend((long) (to - from) * width);
        byte[] bytes = plain.bytes();
        for (int i = from; i < to; i++, position += width) {
            Words.putLong(bytes, position, values[positions[i]]);
        }
    }

    @Override
    void include(byte[] bytes, int from, int to) {
        long least = min;
        long greatest = max;
        for (int position = from; position < to; position += width) {
            long value = bitsAt(bytes, position);
            least = Math.min(least, value);
            greatest = Math.max(greatest, value);
        }
        min = least;
        max = greatest;
    }

    @Override
    @Nullable
    Bounds takeBounds() {
        Bounds bounds = min <= max ? bounds(min, max) : null;
        min = Long.MAX_VALUE;
        max = Long.MIN_VALUE;
        return bounds;
    }

    @Override
    public int compare(byte[] a, byte[] b) {
        return Long.compare(bitsAt(a, 0), bitsAt(b, 0));
    }
}
