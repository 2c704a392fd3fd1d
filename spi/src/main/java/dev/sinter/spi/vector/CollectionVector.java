package dev.sinter.spi.vector;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Holds arrays or maps. Each is a run of positions in the vector of elements, or in those of keys and values. */
public final class CollectionVector extends NestedVector {
    private long[] offsets = {};
    private long[] lengths = {};

    /** Creates a vector from that of the elements, or those of the keys and values; null where one is not needed. */
    public CollectionVector(@Nullable Vector[] parts) {
        super(parts);
    }

    /** Returns the position of each collection's first element. */
    public long[] offsets() {
        return offsets;
    }

    /** Returns the number of elements in each collection. */
    public long[] lengths() {
        return lengths;
    }

    /** Points the vector at the runs of a new batch. */
    public void setRuns(long[] offsets, long[] lengths) {
        this.offsets = offsets;
        this.lengths = lengths;
    }

    @Override
    void growValues(int slots) {
        setRuns(Arrays.copyOf(offsets, slots), Arrays.copyOf(lengths, slots));
    }
}
