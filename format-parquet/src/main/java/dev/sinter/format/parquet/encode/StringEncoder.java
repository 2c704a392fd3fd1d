package dev.sinter.format.parquet.encode;

import dev.sinter.files.io.Words;
import dev.sinter.spi.vector.BytesVector;
import dev.sinter.spi.vector.Vector;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Strings and binaries. */
final class StringEncoder extends DictionaryEncoder {
    /** A longer bound is cut short, so that the footer and the indexes stay small. */
    private static final int MAX_BOUND_BYTES = 64;

    private final Extreme min = new Extreme(-1);
    private final Extreme max = new Extreme(1);

    @Override
    void addIds(Vector vector, int[] positions, int from, int to, Dictionary dictionary, int[] ids, int offset) {
        BytesVector strings = (BytesVector) vector;
        byte[][] arrays = strings.arrays();
        int[] starts = strings.starts();
        int[] lengths = strings.lengths();
        for (int i = from; i < to; i++) {
            int index = positions[i];
            ids[offset + i - from] = dictionary.idOf(arrays[index], starts[index], lengths[index], Integer.BYTES);
        }
    }

    @Override
    void addPlain(Vector vector, int[] positions, int from, int to) {
        BytesVector strings = (BytesVector) vector;
        for (int i = from; i < to; i++) {
            int index = positions[i];
            int length = strings.lengths()[index];
            int position = plain.extend((long) Integer.BYTES + length);
            Words.putInt(plain.bytes(), position, length);
            System.arraycopy(
                    strings.arrays()[index], strings.starts()[index], plain.bytes(), position + Integer.BYTES, length);
        }
    }

    @Override
    void include(byte[] bytes, int from, int to) {
        for (int position = from; position < to; ) {
            int start = position + Integer.BYTES;
            int length = Words.getInt(bytes, position);
            // The first eight bytes, as a signed number that orders as they do, settle nearly every comparison.
            long unused = length < Long.BYTES ? -1L >>> (Byte.SIZE * length) : 0;
            long head = (Words.getLongBigEndian(bytes, start) & ~unused) + Long.MIN_VALUE;
            if (head <= min.head) {
                min.offer(bytes, start, length, head);
            }
            if (head >= max.head) {
                max.offer(bytes, start, length, head);
            }
            position = start + length;
        }
    }

    @Override
    @Nullable
    Bounds takeBounds() {
        byte[] least = min.take();
        byte[] greatest = max.take();
        if (least == null || greatest == null) {
            return null;
        }
        byte[] above = greatest.length > MAX_BOUND_BYTES ? raised(greatest) : greatest;
        return above == null ? null : new Bounds(least.length > MAX_BOUND_BYTES ? shortened(least) : least, above);
    }

    @Override
    public int compare(byte[] a, byte[] b) {
        return Arrays.compareUnsigned(a, b);
    }

    /** Returns a prefix that ends with a whole character. */
    private static byte[] shortened(byte[] value) {
        int length = MAX_BOUND_BYTES;
        while (length > 0 && isContinuation(value[length])) {
            length--;
        }
        return Arrays.copyOf(value, length);
    }

    /** Returns a prefix whose last byte is raised by one, at a place where that keeps UTF-8 well formed. */
    private static byte @Nullable [] raised(byte[] value) {
        for (int last = MAX_BOUND_BYTES - 1; last >= 0; last--) {
            boolean ascii = value[last] >= 0 && value[last] < Byte.MAX_VALUE;
            boolean endsCharacter =
                    isContinuation(value[last]) && value[last] != (byte) 0xbf && !isContinuation(value[last + 1]);
            if (ascii || endsCharacter) {
                byte[] bound = Arrays.copyOf(value, last + 1);
                bound[last]++;
                return bound;
            }
        }
        return null;
    }

    private static boolean isContinuation(byte next) {
        return (next & 0xc0) == 0x80;
    }

    /** The least or the greatest value of a page so far, which stays where it lies until the page ends. */
    private static final class Extreme {
        private final int direction;
        private byte @Nullable [] array;
        private int start;
        private int length;
        private long head;

        Extreme(int direction) {
            this.direction = direction;
            reset();
        }

        void offer(byte[] bytes, int from, int size, long word) {
            if (array == null
                    || direction * Arrays.compareUnsigned(bytes, from, from + size, array, start, start + length) > 0) {
                array = bytes;
                start = from;
                length = size;
                head = word;
            }
        }

        /** Returns enough of the value to make a bound from, and forgets it. */
        byte @Nullable [] take() {
            byte[] value = array == null
                    ? null
                    : Arrays.copyOfRange(array, start, start + Math.min(length, MAX_BOUND_BYTES + 1));
            reset();
            return value;
        }

        private void reset() {
            array = null;
            head = direction < 0 ? Long.MAX_VALUE : Long.MIN_VALUE;
        }
    }
}
