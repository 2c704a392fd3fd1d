package dev.sinter.engine.runtime;

import java.nio.ByteBuffer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Distinct keys, in the order that they were met. Most groups have few, so a hash table comes only with more. */
public final class ValueSet extends GrowingState {
    private static final int MAX_LISTED = 6;
    private static final int INDEX_OVERHEAD = 320;

    private final ValueList few;
    private @Nullable KeyIndex many;

    public ValueSet(LongConsumer reserve) {
        super(reserve);
        this.few = new ValueList(reserve);
    }

    public int size() {
        return many != null ? many.size() : few.size();
    }

    public Slice get(int index, Slice result) {
        return many != null ? many.key(index, result) : few.get(index, result);
    }

    /** Returns the key's index, which for a new key is the size before the call. */
    public int add(Slice key) {
        if (many != null) {
            return many.add(key);
        }
        int index = few.indexOf(key);
        if (index >= 0) {
            return index;
        }
        few.add(key, 0);
        if (few.size() > MAX_LISTED) {
            many = indexOfFew();
        }
        return few.size() - 1;
    }

    public void merge(ValueSet later) {
        Slice key = new Slice();
        for (int i = 0; i < later.size(); i++) {
            add(later.get(i, key));
        }
    }

    private KeyIndex indexOfFew() {
        reserve.accept(INDEX_OVERHEAD);
        KeyIndex index = new KeyIndex(reserve);
        Slice key = new Slice();
        for (int i = 0; i < few.size(); i++) {
            index.add(few.get(i, key));
        }
        return index;
    }

    @Override
    public void clear() {
        few.clear();
        if (many != null) {
            many.clear();
        }
    }

    @Override
    public long serializedBytes() {
        Slice key = new Slice();
        long bytes = Integer.BYTES;
        for (int i = 0; i < size(); i++) {
            bytes += Integer.BYTES + get(i, key).length();
        }
        return bytes;
    }

    @Override
    public void writeTo(ByteBuffer target) {
        Slice key = new Slice();
        target.putInt(size());
        for (int i = 0; i < size(); i++) {
            put(get(i, key), target);
        }
    }

    @Override
    public void readFrom(ByteBuffer source) {
        Slice key = new Slice();
        for (int left = source.getInt(); left > 0; left--) {
            add(take(source, key));
        }
    }
}
