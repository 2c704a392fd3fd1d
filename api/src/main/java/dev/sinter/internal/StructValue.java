package dev.sinter.internal;

import dev.sinter.types.StructType;
import org.jspecify.annotations.Nullable;

/** As much of a {@link dev.sinter.Row} as its conversions to maps and records read. */
public interface StructValue {
    StructType schema();

    @Nullable
    Object get(int index);
}
