package dev.sinter.engine.function.aggregate.state;

import dev.sinter.engine.runtime.GrowingState;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.runtime.ValueSet;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.LongConsumer;

/** Distinct keys, and how often each was met. */
public final class ValueCounts extends GrowingState {
    private final ValueSet keys;
    private long[] counts = {};
    private long highest;

    public ValueCounts(LongConsumer reserve) {
        super(reserve);
        this.keys = new ValueSet(reserve);
    }

    public int size() {
        return keys.size();
    }

    public Slice get(int index, Slice result) {
        return keys.get(index, result);
    }

    /** Returns whether no key is more frequent than the one at an index. */
    public boolean isMode(int index) {
        return counts[index] == highest;
    }

    public void add(Slice key) {
        increase(keys.add(key), 1);
    }

    public void merge(ValueCounts later) {
        Slice key = new Slice();
        for (int i = 0; i < later.size(); i++) {
            increase(keys.add(later.get(i, key)), later.counts[i]);
        }
    }

    private void increase(int index, long count) {
        if (index == counts.length) {
            reserve.accept((index + 2L) * Long.BYTES);
            counts = Arrays.copyOf(counts, 2 * index + 2);
        }
        counts[index] += count;
        highest = Math.max(highest, counts[index]);
    }

    @Override
    public void clear() {
        Arrays.fill(counts, 0, size(), 0);
        keys.clear();
        highest = 0;
    }

    @Override
    public long serializedBytes() {
        return keys.serializedBytes() + (long) size() * Long.BYTES;
    }

    @Override
    public void writeTo(ByteBuffer target) {
        keys.writeTo(target);
        for (int i = 0; i < size(); i++) {
            target.putLong(counts[i]);
        }
    }

    @Override
    public void readFrom(ByteBuffer source) {
        keys.readFrom(source);
        for (int i = 0; i < size(); i++) {
            increase(i, source.getLong());
        }
    }
}
