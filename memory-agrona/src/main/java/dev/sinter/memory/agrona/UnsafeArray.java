package dev.sinter.memory.agrona;

import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;
import org.agrona.DirectBuffer;
import org.jspecify.annotations.Nullable;

/** An array, read in place as an unmodifiable list. */
final class UnsafeArray extends AbstractList<@Nullable Object> implements RandomAccess, Nested {
    private final ArrayType type;
    private final DirectBuffer memory;
    private final int start;
    private final int length;

    UnsafeArray(ArrayType type, DirectBuffer memory, int start) {
        this.type = type;
        this.memory = memory;
        this.start = start;
        this.length = memory.getInt(start);
    }

    @Override
    public int size() {
        return length;
    }

    @Override
    public @Nullable Object get(int index) {
        if (Slots.isNull(memory, start + RowLayout.WORD, Objects.checkIndex(index, length))) {
            return null;
        }
        DataType elementType = type.elementType();
        int slot = start + RowLayout.arrayHeaderBytes(length) + index * RowLayout.elementWidth(elementType);
        return Slots.read(elementType, memory, start, slot);
    }

    @Override
    public DataType type() {
        return type;
    }

    @Override
    public int childCount() {
        return length;
    }

    @Override
    public @Nullable Object child(int index) {
        return get(index);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return (other instanceof UnsafeArray that && type.equals(that.type))
                ? NestedValues.equal(this, that)
                : NestedValues.equalToForeign(this, other);
    }

    @Override
    public int hashCode() {
        return NestedValues.hash(this);
    }

    @Override
    public String toString() {
        return NestedValues.print(this);
    }
}
