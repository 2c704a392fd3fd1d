package dev.sinter.spi.vector;

import dev.sinter.types.DataType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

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
    private @Nullable Dictionary dictionary;
    private int[] ids = {};

    Vector() {}

    /**
     * Returns an empty vector of the class that holds a type.
     *
     * @param parts for a nested type, the vector of each part, or null for one that is not needed
     */
    public static Vector of(DataType type, @Nullable Vector... parts) {
        return switch (PhysicalType.of(type)) {
            case STRUCT -> new StructVector(parts);
            case ARRAY, MAP -> new CollectionVector(parts);
            case BYTES -> new BytesVector();
            case FLOAT, DOUBLE -> new DoubleVector();
            case WIDE_DECIMAL -> new WideDecimalVector();
            case NONE, BOOLEAN, BYTE, SHORT, INT, LONG -> new LongVector();
        };
    }

    /** Points the vector, but not its parts, at copies of its arrays that have so many slots. */
    public final void grow(int slots) {
        nulls = Arrays.copyOf(nulls, slots);
        growValues(slots);
    }

    abstract void growValues(int slots);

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

    /**
     * Returns the dictionary that the values of this batch come from, if there is one. The slots are filled all the
     * same: it only tells which of them are equal, so that work can be done once for each entry.
     */
    public final @Nullable Dictionary dictionary() {
        return dictionary;
    }

    /** Returns each position's entry in the dictionary. That of a null is the dictionary's size. */
    public final int[] ids() {
        return ids;
    }

    /** Says which dictionary the values of a new batch come from, or that there is none. */
    public final void setDictionary(@Nullable Dictionary dictionary, int[] ids) {
        this.dictionary = dictionary;
        this.ids = ids;
    }
}
