package dev.sinter.engine.runtime;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.LongConsumer;

/** Copies of values, as row bytes, in the order of the morsels that they came from and then in that of their adding. */
public final class ValueList extends GrowingState {
    private byte[] bytes = {};

    /** For each value, its morsel in the high half and where it ends in the low. */
    private long[] entries = {};

    private int size;

    /** Whether some value comes from an earlier morsel than the one before it. */
    private boolean mixed;

    public ValueList(LongConsumer reserve) {
        super(reserve);
    }

    public int size() {
        return size;
    }

    public Slice get(int index, Slice result) {
        if (mixed) {
            putInOrder();
        }
        return stored(index, result);
    }

    private Slice stored(int index, Slice result) {
        return result.set(bytes, start(index), start(index + 1) - start(index));
    }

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
        mixed |= size > 0 && morsel < morselOf(entries[size - 1]);
        entries[size++] = (long) morsel << 32 | (start + value.length());
    }

    /** Takes in another's values. Within one morsel, they come after these. */
    public void merge(ValueList later) {
        Slice value = new Slice();
        for (int i = 0; i < later.size; i++) {
            add(later.stored(i, value), morselOf(later.entries[i]));
        }
    }

    private void putInOrder() {
        long[] order = new long[size];
        Arrays.setAll(order, i -> (long) morselOf(entries[i]) << 32 | i);
        Arrays.sort(order);
        reserve.accept(start(size));
        byte[] ordered = new byte[start(size)];
        int end = 0;
        for (int i = 0; i < size; i++) {
            int index = (int) order[i];
            int length = start(index + 1) - start(index);
            System.arraycopy(bytes, start(index), ordered, end, length);
            end += length;
            order[i] = (long) morselOf(order[i]) << 32 | end;
        }
        reserve.accept(-(bytes.length + (long) (entries.length - size) * Long.BYTES));
        bytes = ordered;
        entries = order;
        mixed = false;
    }

    @Override
    public long serializedBytes() {
        return Integer.BYTES + 2L * Integer.BYTES * size + start(size);
    }

    @Override
    public void writeTo(ByteBuffer target) {
        Slice value = new Slice();
        target.putInt(size);
        for (int i = 0; i < size; i++) {
            put(stored(i, value), target);
            target.putInt(morselOf(entries[i]));
        }
    }

    @Override
    public void readFrom(ByteBuffer source) {
        Slice value = new Slice();
        for (int left = source.getInt(); left > 0; left--) {
            add(take(source, value), source.getInt());
        }
    }

    /** Returns the index of the first value with these bytes, or -1. */
    int indexOf(Slice value) {
        for (int i = 0; i < size; i++) {
            if (Arrays.equals(
                    bytes, start(i), start(i + 1), value.bytes(), value.offset(), value.offset() + value.length())) {
                return i;
            }
        }
        return -1;
    }

    @Override
    public void clear() {
        size = 0;
        mixed = false;
    }

    private int start(int index) {
        return index == 0 ? 0 : (int) entries[index - 1];
    }

    private static int morselOf(long entry) {
        return (int) (entry >>> 32);
    }
}
