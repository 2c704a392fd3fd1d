package dev.sinter.benchmarks.jmh;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Copies boxed ints and doubles, none of them null, into a reused row of one column in the binary format. */
public final class BoxedWriter {
    /** The row's null bits, and the offset and size of its column. */
    private static final int HEADER = 2 * Long.BYTES;

    private final ByteBuffer row = ByteBuffer.allocate(1 << 12).order(ByteOrder.LITTLE_ENDIAN);
    private int size;

    BoxedWriter rowOfArray(Object[] doubles) {
        return finish(putArray(HEADER, doubles, Double.BYTES));
    }

    BoxedWriter rowOfMap(Object[] intKeys, Object[] doubleValues) {
        int keysStart = HEADER + Long.BYTES;
        int keysEnd = putArray(keysStart, intKeys, Integer.BYTES);
        row.putLong(HEADER, keysEnd - keysStart);
        return finish(putArray(keysEnd, doubleValues, Double.BYTES));
    }

    byte[] toBytes() {
        return Arrays.copyOf(row.array(), size);
    }

    /** Returns where the array ends. */
    private int putArray(int start, Object[] elements, int width) {
        int first = start + Long.BYTES + (elements.length + Long.SIZE - 1) / Long.SIZE * Long.BYTES;
        row.putLong(start, elements.length);
        Arrays.fill(row.array(), start + Long.BYTES, first, (byte) 0);
        for (int i = 0; i < elements.length; i++) {
            if (width == Integer.BYTES) {
                row.putInt(first + i * width, (Integer) elements[i]);
            } else {
                row.putDouble(first + i * width, (Double) elements[i]);
            }
        }
        return first + ((elements.length * width + Long.BYTES - 1) & -Long.BYTES);
    }

    private BoxedWriter finish(int end) {
        row.putLong(0, 0).putLong(Long.BYTES, ((long) HEADER << Integer.SIZE) | (end - HEADER));
        size = end;
        return this;
    }
}
