package dev.sinter.format.parquet.encode;

import dev.sinter.files.io.Words;
import java.util.Arrays;

/** Writes the hybrid of run lengths and bit packing. */
final class HybridEncoder {
    private static final int GROUP = 8;

    /** A run that would pack into fewer bits saves too little to be worth a header, and the time to decode that. */
    private static final int MIN_RUN_BITS = 64;

    private HybridEncoder() {}

    static void write(int[] values, int count, int width, ByteOutput out) {
        int written = 0;
        // A packed run is whole groups, so a repetition is looked for only where a group would start.
        for (int start = 0; start + GROUP <= count; ) {
            int end = start + GROUP;
            if (startsRun(values, start)) {
                while (end < count && values[end] == values[start]) {
                    end++;
                }
                if ((long) (end - start) * width >= MIN_RUN_BITS) {
                    writePacked(values, written, start, width, out);
                    writeRun(values[start], end - start, width, out);
                    written = end;
                } else {
                    end -= (end - start) % GROUP;
                }
            }
            start = end;
        }
        writePacked(values, written, count, width, out);
    }

    static void writeRun(int value, int count, int width, ByteOutput out) {
        out.writeVarint((long) count << 1);
        out.writeNumber(value, (width + 7) >>> 3);
    }

    private static boolean startsRun(int[] values, int start) {
        int differences = 0;
        for (int i = 1; i < GROUP; i++) {
            differences |= values[start + i] ^ values[start];
        }
        return differences == 0;
    }

    private static void writePacked(int[] values, int from, int to, int width, ByteOutput out) {
        if (from == to) {
            return;
        }
        long groups = (to - from + GROUP - 1L) / GROUP;
        out.writeVarint(groups << 1 | 1);
        int position = out.extend(groups * width);
        byte[] bytes = out.bytes();
        long word = 0;
        int bits = 0;
        for (int i = from; i < to; i++) {
            word |= (long) values[i] << bits;
            bits += width;
            Words.putLong(bytes, position, word);
            position += bits >>> 3;
            word >>>= bits & ~7;
            bits &= 7;
        }
        Arrays.fill(bytes, Math.min(position + 1, out.size()), out.size(), (byte) 0);
        bytes[position] = (byte) word;
    }
}
