package dev.sinter.format.parquet.encode;

import dev.sinter.files.io.Words;
import java.util.Arrays;

/** Numbers of 4 or 8 bytes. */
abstract class NumberEncoder extends DictionaryEncoder {
    final int width;

    NumberEncoder(int width) {
        this.width = width;
    }

    /** Returns the number that starts at a position, with its sign extended. */
    final long bitsAt(byte[] bytes, int position) {
        return width == Long.BYTES ? Words.getLong(bytes, position) : Words.getInt(bytes, position);
    }

    final Bounds bounds(long minBits, long maxBits) {
        byte[] min = new byte[Long.BYTES];
        byte[] max = new byte[Long.BYTES];
        Words.putLong(min, 0, minBits);
        Words.putLong(max, 0, maxBits);
        return new Bounds(Arrays.copyOf(min, width), Arrays.copyOf(max, width));
    }
}
