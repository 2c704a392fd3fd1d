package dev.sinter.format.parquet.encode;

import dev.sinter.format.parquet.shaded.parquet.format.Encoding;
import dev.sinter.spi.vector.LongVector;
import dev.sinter.spi.vector.Vector;
import java.util.Arrays;

/** Booleans, at a bit each. */
final class BooleanEncoder implements ValueEncoder {
    private final ByteOutput bits = new ByteOutput();
    private int count;
    private int trues;

    @Override
    public void add(Vector vector, int[] positions, int from, int to) {
        long[] values = ((LongVector) vector).values();
        int fresh = bits.extend((count + to - from + 7L) / 8 - bits.size());
        byte[] bytes = bits.bytes();
        Arrays.fill(bytes, fresh, bits.size(), (byte) 0);
        for (int i = from; i < to; i++, count++) {
            int bit = (int) values[positions[i]];
            bytes[count >>> 3] |= (byte) (bit << (count & 7));
            trues += bit;
        }
    }

    @Override
    public boolean isFull(int bytes) {
        return bits.size() >= bytes;
    }

    @Override
    public long heapBytes() {
        return bits.bytes().length;
    }

    @Override
    public EncodedPage writePage(ByteOutput out, int bytes) {
        out.write(bits.bytes(), 0, bits.size());
        Bounds bounds = count == 0 ? null : new Bounds(plain(trues == count), plain(trues > 0));
        bits.truncate(0);
        count = 0;
        trues = 0;
        return new EncodedPage(Encoding.PLAIN, bounds);
    }

    @Override
    public int writeDictionary(ByteOutput out) {
        return 0;
    }

    @Override
    public int compare(byte[] a, byte[] b) {
        return Byte.compare(a[0], b[0]);
    }

    private static byte[] plain(boolean value) {
        return new byte[] {(byte) (value ? 1 : 0)};
    }
}
