package dev.sinter.engine.runtime;

import java.util.Arrays;
import java.util.function.LongConsumer;

/** Copies of values, as row bytes, in the order of the morsels that they came from and then in that of their adding. */
public final class ValueList extends GrowingState {
    private byte[] bytes = {};

    /** For each value, its morsel in the high half and where it ends in the low. */
    private long[] entries = {};

    private int size;

    public ValueList(LongConsumer reserve) {
        super(reserve);
    }

    public int size() {
        return size;
    }

    public Slice get(int index, Slice result) {
        return result.set(bytes, start(index), start(index + 1) - start(index));
    }

    /** Adds a value from a morsel that is not before the last value's. */
    public void add(Slice value, int morsel) {
        int start = start(size);
        if (value.length() > bytes.length - start) {
            int capacity = Math.max(Limits.checkBytes((long) start + value.length()), 2 * bytes.length);
            reserve.accept(capacity - bytes.length);
            bytes = Arrays.copyOf(bytes, capacity);
        }
        if (size == entries.length) {
            reserve.accept((size + 2L) * Long.BYTES);
            entries = Arrays.copyOf(entries, 2 * size + 2);
        }
        System.arraycopy(value.bytes(), value.offset(), bytes, start, value.length());
        entries[size++] = (long) morsel << 32 | (start + value.length());
    }

    /** Takes in another's values. Within one morsel, they come after these. */
    public void merge(ValueList later) {
        byte[] ownBytes = bytes;
        long[] own = entries;
        int ownSize = size;
        bytes = new byte[0];
        entries = new long[0];
        size = 0;
        Slice value = new Slice();
        int next = 0;
        for (int i = 0, start = 0; i < ownSize; start = (int) own[i++]) {
            for (; next < later.size && morselOf(later.entries[next]) < morselOf(own[i]); next++) {
                add(later.get(next, value), morselOf(later.entries[next]));
            }
            add(value.set(ownBytes, start, (int) own[i] - start), morselOf(own[i]));
        }
        for (; next < later.size; next++) {
            add(later.get(next, value), morselOf(later.entries[next]));
        }
        reserve.accept(-(ownBytes.length + (long) own.length * Long.BYTES));
    }

    boolean contains(Slice value) {
        for (int i = 0; i < size; i++) {
            if (Arrays.equals(
                    bytes, start(i), start(i + 1), value.bytes(), value.offset(), value.offset() + value.length())) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void clear() {
        size = 0;
    }

    private int start(int index) {
        return index == 0 ? 0 : (int) entries[index - 1];
    }

    private static int morselOf(long entry) {
        return (int) (entry >>> 32);
    }
}
