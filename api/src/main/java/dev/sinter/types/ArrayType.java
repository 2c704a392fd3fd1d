package dev.sinter.types;

import java.util.Deque;
import java.util.List;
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
    List<Object> pieces(boolean quoteNames) {
        return List.of("array<", elementType, ">");
    }

    @Override
    boolean matchesAtTop(DataType other, Deque<DataType> pairs) {
        if (!(other instanceof ArrayType that)) {
            return false;
        }
        pairs.add(elementType);
        pairs.add(that.elementType);
        return true;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return equalsDeeply(other);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
