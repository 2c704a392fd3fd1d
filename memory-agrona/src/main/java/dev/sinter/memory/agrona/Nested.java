package dev.sinter.memory.agrona;

import dev.sinter.types.DataType;
import org.jspecify.annotations.Nullable;

/** A row, array or map, seen as the sequence of the plain values in it. A map's keys and values alternate. */
interface Nested {
    DataType type();

    int childCount();

    @Nullable
    Object child(int index);
}
