package dev.sinter.format.parquet.encode;

import dev.sinter.files.io.Words;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.spi.vector.Vector;
import dev.sinter.spi.vector.WideDecimalVector;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Decimals of more than 18 digits, in 16 bytes of big-endian two's complement. */
final class WideDecimalEncoder extends DictionaryEncoder {
    private static final int WIDTH = RowLayout.WIDE_DECIMAL_BYTES;

    private final byte[] value = new byte[WIDTH];
    private @Nullable Bounds bounds;

    @Override
    void addIds(Vector vector, int[] positions, int from, int to, Dictionary dictionary, int[] ids, int offset) {
        for (int i = from; i < to; i++) {
            put((WideDecimalVector) vector, positions[i], value, 0);
            ids[offset + i - from] = dictionary.idOf(value, 0, WIDTH, 0);
        }
    }

    @Override
    void addPlain(Vector vector, int[] positions, int from, int to) {
        int position = plain.extend((long) (to - from) * WIDTH);
        for (int i = from; i < to; i++, position += WIDTH) {
            put((WideDecimalVector) vector, positions[i], plain.bytes(), position);
        }
    }

    @Override
    void include(byte[] bytes, int from, int to) {
        for (int position = from; position < to; position += WIDTH) {
            if (bounds == null) {
                bounds = new Bounds(
                        Arrays.copyOfRange(bytes, position, position + WIDTH),
                        Arrays.copyOfRange(bytes, position, position + WIDTH));
            } else if (compare(bytes, position, bounds.min()) < 0) {
                System.arraycopy(bytes, position, bounds.min(), 0, WIDTH);
            } else if (compare(bytes, position, bounds.max()) > 0) {
                System.arraycopy(bytes, position, bounds.max(), 0, WIDTH);
            }
        }
    }

    @Override
    @Nullable
    Bounds takeBounds() {
        Bounds taken = bounds;
        bounds = null;
        return taken;
    }

    @Override
    public int compare(byte[] a, byte[] b) {
        return compare(a, 0, b);
    }

    private static int compare(byte[] bytes, int position, byte[] other) {
        int order = Long.compare(Words.getLongBigEndian(bytes, position), Words.getLongBigEndian(other, 0));
        return order != 0
                ? order
                : Long.compareUnsigned(
                        Words.getLongBigEndian(bytes, position + Long.BYTES),
                        Words.getLongBigEndian(other, Long.BYTES));
    }

    private static void put(WideDecimalVector vector, int index, byte[] target, int position) {
        Words.putLong(target, position, Long.reverseBytes(vector.highs()[index]));
        Words.putLong(target, position + Long.BYTES, Long.reverseBytes(vector.lows()[index]));
    }
}
