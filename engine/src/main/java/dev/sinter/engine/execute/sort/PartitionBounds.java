package dev.sinter.engine.execute.sort;

import dev.sinter.engine.runtime.KeyIndex;
import dev.sinter.engine.runtime.Slice;
import java.util.Arrays;

/** For each partition that has all the rows it needs, the key of its last. A row that comes no earlier is turned away. */
final class PartitionBounds {
    private final KeyIndex partitions = new KeyIndex();
    private final Slice padded = new Slice();
    private final Slice bound = new Slice();
    private final Records records;
    private long[] addresses = new long[1];

    /** Creates bounds whose keys lie among some records. */
    PartitionBounds(Records records) {
        this.records = records;
    }

    void add(long address) {
        int number = partitions.add(wholeWords(records.partitionKey(address, bound)));
        if (number == addresses.length) {
            addresses = Arrays.copyOf(addresses, 2 * number);
        }
        addresses[number] = address;
    }

    boolean admits(OrderKey key) {
        int number = key.partitionLength() == 0
                ? partitions.size() - 1
                : partitions.find(wholeWords(bound.set(key.bytes(), 0, key.partitionLength())));
        if (number < 0) {
            return true;
        }
        records.key(addresses[number], bound);
        return Arrays.compareUnsigned(
                        key.bytes(), 0, key.length(), bound.bytes(), bound.offset(), bound.offset() + bound.length())
                < 0;
    }

    /** No key is the start of another, so padding keeps them apart. */
    private Slice wholeWords(Slice key) {
        padded.clear().append(key).appendLong(0);
        return padded.truncate(padded.length() & -Long.BYTES);
    }
}
