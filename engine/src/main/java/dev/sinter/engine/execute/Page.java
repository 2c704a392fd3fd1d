package dev.sinter.engine.execute;

import dev.sinter.engine.runtime.Footprint;
import dev.sinter.engine.runtime.Slice;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/**
 * Rows in the binary row format, end to end.
 *
 * @param bounds where each row starts, and then where the last ends, from index {@code first} on
 */
@SuppressWarnings("ArrayRecordComponent") // A page is a view; nothing compares two.
public record Page(byte[] bytes, int[] bounds, int first, int size) implements Batch {
    public int start(int row) {
        return bounds[first + row];
    }

    public int length(int row) {
        return bounds[first + row + 1] - bounds[first + row];
    }

    public Slice row(int row, Slice result) {
        return result.set(bytes, start(row), length(row));
    }

    public int sizeInBytes() {
        return start(size) - start(0);
    }

    /** Returns about what a copy takes. Rows of no columns have no bytes, but they have bounds. */
    long weight() {
        return sizeInBytes() + (long) Integer.BYTES * size + Footprint.OBJECT_BYTES;
    }

    public Page rows(int from, int count) {
        return new Page(bytes, bounds, first + from, count);
    }

    /** Returns a page that stays valid when the memory of this one is reused. */
    public Page copy() {
        return new Page(Arrays.copyOf(bytes, start(size)), Arrays.copyOf(bounds, first + size + 1), first, size);
    }

    public static Page of(List<byte[]> rows) {
        int[] bounds = new int[rows.size() + 1];
        for (int i = 0; i < rows.size(); i++) {
            bounds[i + 1] = Math.addExact(bounds[i], rows.get(i).length);
        }
        ByteBuffer bytes = ByteBuffer.allocate(bounds[rows.size()]);
        rows.forEach(bytes::put);
        return new Page(bytes.array(), bounds, 0, rows.size());
    }
}
