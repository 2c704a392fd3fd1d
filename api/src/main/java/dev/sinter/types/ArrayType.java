package dev.sinter.types;

import org.jspecify.annotations.Nullable;

/** A sequence of values of one type, read as a {@link java.util.List}. */
public final class ArrayType extends DataType {
    private final DataType elementType;
    private final int hash;

    private ArrayType(DataType elementType) {
        super(Kind.ARRAY, elementType.holdsCollation());
        this.elementType = elementType;
        this.hash = elementType.hashCode() * 31 + 1;
    }

    /** Returns the type of arrays of {@code elementType}. */
    public static ArrayType of(DataType elementType) {
        return new ArrayType(elementType);
    }

    /** Returns the type of the elements. */
    public DataType elementType() {
        return elementType;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return TypeEquality.equal(this, other);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
