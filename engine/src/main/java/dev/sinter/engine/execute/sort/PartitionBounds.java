package dev.sinter.engine.execute.sort;

import dev.sinter.engine.runtime.KeyIndex;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.spi.memory.RowLayout;
import java.util.function.LongConsumer;

/** For each partition that has all the rows it needs, the key of its last. A row that comes no earlier is turned away. */
final class PartitionBounds {
    private final KeyIndex partitions;
    private final KeyIndex bounds;
    private final Slice padded = new Slice();
    private final Slice bound = new Slice();

    PartitionBounds(LongConsumer reserve) {
        this.partitions = new KeyIndex(reserve);
        this.bounds = new KeyIndex(reserve);
    }

    int size() {
        return partitions.size();
    }

    void clear() {
        partitions.clear();
        bounds.clear();
    }

    /** Makes a record the last of its partition, which has none so far. */
    void add(byte[] page, int at) {
        partitions.add(wholeWords(SortRecord.partitionKey(page, at, bound)));
        SortRecord.key(page, at, bound);
        bounds.append(bound.set(page, bound.offset(), (int) RowLayout.padded(bound.length())));
    }

    boolean admits(OrderKey key) {
        int number = key.partitionLength() == 0
                ? partitions.size() - 1
                : partitions.find(wholeWords(bound.set(key.bytes(), 0, key.partitionLength())));
        if (number < 0) {
            return true;
        }
        bounds.key(number, bound);
        for (int depth = 0; depth < key.length(); depth += Long.BYTES) {
            int order = Long.compareUnsigned(key.word(depth), Long.reverseBytes(bound.longAt(depth)));
            if (order != 0) {
                return order < 0;
            }
        }
        return false;
    }

    /** No key is the start of another, so padding keeps them apart. */
    private Slice wholeWords(Slice key) {
        padded.clear();
        for (int at = 0; at < key.length(); at += Long.BYTES) {
            padded.appendLong(key.wordAt(at));
        }
        return padded;
    }
}
