package dev.sinter.format.parquet.file;

import dev.sinter.files.io.InputFile;
import dev.sinter.files.io.MemoryLimit;
import dev.sinter.files.io.ReadErrors;
import dev.sinter.files.io.Words;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/** Lends the arrays that pages lie in, and refuses to lend more than a reader may hold. It serves one thread. */
public final class BufferPool {
    private static final int SMALLEST = 256;

    /** A larger array is left to the collector, as there is seldom a second page like it. */
    private static final int LARGEST_KEPT = 8 << 20;

    private final Map<Integer, Deque<byte[]>> spares = new HashMap<>();
    private final InputFile input;
    private long lent;

    BufferPool(InputFile input) {
        this.input = input;
    }

    /** Returns an array with room for {@code size} bytes and their {@link Words#PADDING}, and any contents. */
    public byte[] take(long size) {
        if (size > MemoryLimit.bytes()) {
            throw ReadErrors.overMemoryLimit(input.location(), "one page takes", MemoryLimit.bytes());
        }
        int length = lengthFor((int) size + Words.PADDING);
        reserve(length);
        Deque<byte[]> fitting = spares.get(length);
        return fitting == null || fitting.isEmpty() ? new byte[length] : fitting.pop();
    }

    /** Counts memory that the reader is about to take for itself, such as for a dictionary's values. */
    public void reserve(long bytes) {
        lent += bytes;
        input.retain(bytes);
        if (lent > MemoryLimit.heapShare()) {
            throw ReadErrors.overMemoryLimit(
                    input.location(), "the pages and dictionaries of its columns take", MemoryLimit.heapShare());
        }
    }

    public void give(byte[] buffer) {
        lent -= buffer.length;
        input.retain(-buffer.length);
        if (buffer.length <= LARGEST_KEPT) {
            spares.computeIfAbsent(buffer.length, length -> new ArrayDeque<>()).push(buffer);
        }
    }

    /** Rounds up by at most a quarter, so that pages of about one size share their arrays. */
    private static int lengthFor(int size) {
        int step = size > LARGEST_KEPT ? 1 : Math.max(SMALLEST, Integer.highestOneBit(size) / 4);
        return (size + step - 1) & -step;
    }
}
