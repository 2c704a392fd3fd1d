package dev.sinter.format.parquet.encode;

import dev.sinter.files.io.Words;
import dev.sinter.format.parquet.decode.BitPacking;
import java.util.Arrays;

/** The repetition or definition levels of a page. As long as all are the greatest, they are only counted. */
public final class LevelEncoder {
    private final int max;
    private int[] levels = {};
    private int count;
    private boolean stored;

    public LevelEncoder(int max) {
        this.max = max;
    }

    public void addMax(int entries) {
        if (stored) {
            Arrays.fill(withRoom(entries), count, count + entries, max);
        }
        count += entries;
    }

    public void add(int[] source, int start, int entries) {
        System.arraycopy(source, start, withRoom(entries), count, entries);
        count += entries;
    }

    public long heapBytes() {
        return (long) levels.length * Integer.BYTES;
    }

    /** Writes the levels after their length, as a version 1 page has them, and starts the next page. */
    public void writePage(ByteOutput out) {
        if (max > 0) {
            int start = out.extend(Integer.BYTES);
            if (stored) {
                HybridEncoder.write(levels, count, BitPacking.widthOf(max), out);
            } else {
                HybridEncoder.writeRun(max, count, BitPacking.widthOf(max), out);
            }
            Words.putInt(out.bytes(), start, out.size() - start - Integer.BYTES);
        }
        count = 0;
        stored = false;
    }

    private int[] withRoom(int entries) {
        if (levels.length < count + entries) {
            levels = Arrays.copyOf(levels, count + Math.max(count, entries));
        }
        if (!stored) {
            Arrays.fill(levels, 0, count, max);
            stored = true;
        }
        return levels;
    }
}
