package dev.sinter.format.parquet.encode;

import dev.sinter.files.io.Words;
import dev.sinter.spi.vector.DoubleVector;
import dev.sinter.spi.vector.Vector;
import org.jspecify.annotations.Nullable;

/** Floats and doubles. Readers order NaN in different ways, so a page that has one has no bounds. */
final class FloatingEncoder extends NumberEncoder {
    private double min = Double.POSITIVE_INFINITY;
    private double max = Double.NEGATIVE_INFINITY;
    private boolean hasNaN;

    FloatingEncoder(int width) {
        super(width);
    }

    @Override
    void addIds(Vector vector, int[] positions, int from, int to, Dictionary dictionary, int[] ids, int offset) {
        double[] values = ((DoubleVector) vector).values();
        for (int i = from; i < to; i++) {
            ids[offset + i - from] = dictionary.idOf(bits(values[positions[i]]), width);
        }
    }

    @Override
    void addPlain(Vector vector, int[] positions, int from, int to) {
        double[] values = ((DoubleVector) vector).values();
        int position = plain.extend((long) (to - from) * width);
        byte[] bytes = plain.bytes();
        for (int i = from; i < to; i++, position += width) {
            Words.putLong(bytes, position, bits(values[positions[i]]));
        }
    }

    @Override
    void include(byte[] bytes, int from, int to) {
        for (int position = from; position < to; position += width) {
            double value = valueAt(bytes, position);
            if (!(value >= min && value <= max)) {
                hasNaN |= Double.isNaN(value);
                min = value < min ? value : min;
                max = value > max ? value : max;
            }
        }
    }

    @Override
    @Nullable
    Bounds takeBounds() {
        // The format wants a bound of zero to take in both signs.
        Bounds bounds = min <= max && !hasNaN ? bounds(bits(min == 0 ? -0.0 : min), bits(max == 0 ? 0.0 : max)) : null;
        min = Double.POSITIVE_INFINITY;
        max = Double.NEGATIVE_INFINITY;
        hasNaN = false;
        return bounds;
    }

    @Override
    public int compare(byte[] a, byte[] b) {
        return Double.compare(valueAt(a, 0), valueAt(b, 0));
    }

    private long bits(double value) {
        return width == Double.BYTES ? Double.doubleToRawLongBits(value) : Float.floatToRawIntBits((float) value);
    }

    private double valueAt(byte[] bytes, int position) {
        long bits = bitsAt(bytes, position);
        return width == Double.BYTES ? Double.longBitsToDouble(bits) : Float.intBitsToFloat((int) bits);
    }
}
