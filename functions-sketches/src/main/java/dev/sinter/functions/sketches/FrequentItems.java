package dev.sinter.functions.sketches;

import dev.sinter.functions.sketches.shaded.frequencies.ErrorType;
import dev.sinter.functions.sketches.shaded.frequencies.ItemsSketch;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sketch of the most frequent values, and the count of nulls. As bytes, the count follows the sketch, big-endian. */
final class FrequentItems {
    private static final double LOAD_FACTOR = 0.75;

    private final ItemType type;
    private final ItemsSketch<Object> sketch;
    private long nulls;

    /** The size of all values that were added or merged, from which that of those that are kept is estimated. */
    private long seenBytes;

    private long seen;

    FrequentItems(ItemType type, int tracked) {
        this(type, new ItemsSketch<>(Integer.highestOneBit((int) Math.ceil(tracked / LOAD_FACTOR) - 1) << 1));
    }

    private FrequentItems(ItemType type, ItemsSketch<Object> sketch) {
        this.type = type;
        this.sketch = sketch;
    }

    static FrequentItems read(ItemType type, byte[] bytes) {
        int end = bytes.length - Long.BYTES;
        FrequentItems items = new FrequentItems(
                type, ItemsSketch.getInstance(Preambles.withCheckedCount(Arrays.copyOf(bytes, end)), type.serde()));
        items.nulls = ByteBuffer.wrap(bytes).getLong(end);
        items.seenBytes = end;
        items.seen = items.sketch.getNumActiveItems();
        return items;
    }

    ItemType type() {
        return type;
    }

    void add(@Nullable Object value) {
        if (value == null) {
            nulls++;
            return;
        }
        sketch.update(type.toItem().apply(value));
        seenBytes += value instanceof String text ? text.length() : 0;
        seen++;
    }

    void merge(FrequentItems other) {
        sketch.merge(other.sketch);
        nulls += other.nulls;
        seenBytes += other.seenBytes;
        seen += other.seen;
    }

    byte[] toBytes() {
        byte[] bytes = sketch.toByteArray(type.serde());
        return ByteBuffer.allocate(bytes.length + Long.BYTES)
                .put(bytes)
                .putLong(nulls)
                .array();
    }

    /** Returns up to k pairs of a value and its count, from the most frequent. Null comes after the values that tie with it. */
    List<List<@Nullable Object>> top(int k) {
        List<List<@Nullable Object>> pairs = new ArrayList<>();
        int beforeNull = 0;
        for (ItemsSketch.Row<Object> row : sketch.getFrequentItems(ErrorType.NO_FALSE_POSITIVES)) {
            pairs.add(Arrays.<@Nullable Object>asList(type.toValue().apply(row.getItem()), row.getEstimate()));
            beforeNull += row.getEstimate() >= nulls ? 1 : 0;
        }
        if (nulls > 0) {
            pairs.add(beforeNull, Arrays.<@Nullable Object>asList(null, nulls));
        }
        return pairs.subList(0, Math.min(k, pairs.size()));
    }

    long memoryBytes() {
        return 384 + sketch.getNumActiveItems() * (64 + seenBytes / Math.max(1, seen));
    }
}
