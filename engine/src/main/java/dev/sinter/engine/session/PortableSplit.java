package dev.sinter.engine.session;

import dev.sinter.engine.runtime.RunOrigin;
import dev.sinter.spi.cluster.QuerySplit;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A split that any process can run. The bytes are the format's own description of it. */
@SuppressWarnings("ArrayRecordComponent") // The array never leaves the engine.
record PortableSplit(QueryRecipe recipe, byte[] bytes, long storedBytes, RunOrigin origin) implements QuerySplit {
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PortableSplit that
                && Arrays.equals(bytes, that.bytes)
                && origin.equals(that.origin)
                && recipe.equals(that.recipe);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }
}
