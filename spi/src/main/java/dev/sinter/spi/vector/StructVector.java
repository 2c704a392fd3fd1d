package dev.sinter.spi.vector;

import org.jspecify.annotations.Nullable;

/** Holds structs. The vectors of the fields share its positions. */
public final class StructVector extends NestedVector {
    /** Creates a vector from one for each field, or null for a field that is not needed. */
    public StructVector(@Nullable Vector[] fields) {
        super(fields);
    }

    @Override
    void growValues(int slots) {}
}
