package dev.sinter.spi.vector;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A vector with a child for each part of its type that is needed. Parts are numbered as in a {@code Need}. */
public abstract class NestedVector extends Vector {
    private final @Nullable Vector[] children;

    NestedVector(@Nullable Vector[] children) {
        this.children = children.clone();
    }

    /** Returns the vector of a needed part. */
    public final Vector child(int part) {
        return Objects.requireNonNull(children[part], "this part was not asked for");
    }
}
