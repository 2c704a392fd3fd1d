package dev.sinter.spi.vector;

/**
 * The values of one column, field or element position for a batch. A vector only points at arrays that its format
 * owns; they may be longer than the batch, and are valid until the next batch is read.
 *
 * <p>Every position has its own slot: a format spreads out a repeated value. What a null's slot holds is undefined, but
 * the slot exists. Nothing beneath a null is ever read.
 */
public abstract class Vector {
    private static final boolean[] NO_FLAGS = {};

    private boolean hasNulls;
    private boolean[] nulls = NO_FLAGS;

    Vector() {}

    /** Returns false if no value is null, in which case {@link #nulls} means nothing. */
    public final boolean hasNulls() {
        return hasNulls;
    }

    /** Returns, for each position, whether its value is null. */
    public final boolean[] nulls() {
        return nulls;
    }

    /** Points the vector at the null flags of a new batch. */
    public final void setNulls(boolean hasNulls, boolean[] nulls) {
        this.hasNulls = hasNulls;
        this.nulls = nulls;
    }
}
