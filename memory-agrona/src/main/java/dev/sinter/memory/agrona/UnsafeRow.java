package dev.sinter.memory.agrona;

import static dev.sinter.ErrorCondition.AMBIGUOUS_REFERENCE_TO_FIELDS;
import static dev.sinter.ErrorCondition.DATATYPE_MISMATCH;
import static dev.sinter.ErrorCondition.FIELD_NOT_FOUND;
import static dev.sinter.ErrorCondition.ROW_VALUE_IS_NULL;

import dev.sinter.Row;
import dev.sinter.SinterException;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.Objects;
import org.agrona.DirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;
import org.jspecify.annotations.Nullable;

/** A row or struct, read in place from bytes that never change. */
class UnsafeRow implements Row, Nested {
    private final StructType schema;
    final DirectBuffer memory;
    // Only a MovableRow ever changes these two.
    int start;
    int sizeInBytes;

    UnsafeRow(StructType schema, DirectBuffer memory, int start, int sizeInBytes) {
        this.schema = schema;
        this.memory = memory;
        this.start = start;
        this.sizeInBytes = sizeInBytes;
    }

    @Override
    public final StructType schema() {
        return schema;
    }

    @Override
    public final int size() {
        return schema.size();
    }

    @Override
    public final boolean isNull(int index) {
        return Slots.isNull(memory, start, Objects.checkIndex(index, schema.size()));
    }

    @Override
    public @Nullable Object get(int index) {
        return child(index);
    }

    @Override
    public final @Nullable Object get(String name) {
        List<Integer> indexes = schema.indexesOf(name);
        if (indexes.isEmpty()) {
            throw new SinterException(FIELD_NOT_FOUND, "There is no field `" + name + "` in " + schema + ".");
        }
        if (indexes.size() > 1) {
            throw new SinterException(
                    AMBIGUOUS_REFERENCE_TO_FIELDS,
                    "The fields at " + indexes + " are all named `" + name + "`. Get one by its index.");
        }
        return get(indexes.get(0));
    }

    @Override
    public final boolean getBoolean(int index) {
        if (typeOf(index).kind() != DataType.Kind.BOOLEAN) {
            throw unreadable(index, "a boolean");
        }
        return memory.getByte(presentSlot(index)) != 0;
    }

    @Override
    public final int getInt(int index) {
        return switch (typeOf(index).kind()) {
            case TINYINT, SMALLINT, INT -> (int) getLong(index);
            default -> throw unreadable(index, "an int");
        };
    }

    @Override
    public final long getLong(int index) {
        return switch (typeOf(index).kind()) {
            case TINYINT -> memory.getByte(presentSlot(index));
            case SMALLINT -> memory.getShort(presentSlot(index));
            case INT -> memory.getInt(presentSlot(index));
            case BIGINT -> memory.getLong(presentSlot(index));
            default -> throw unreadable(index, "a long");
        };
    }

    @Override
    public final double getDouble(int index) {
        return switch (typeOf(index).kind()) {
            case FLOAT -> memory.getFloat(presentSlot(index));
            case DOUBLE -> memory.getDouble(presentSlot(index));
            default -> throw unreadable(index, "a double");
        };
    }

    @Override
    public final @Nullable String getString(int index) {
        return switch (typeOf(index).kind()) {
            case STRING, COLLATED_STRING, VOID -> (String) child(index);
            default -> throw unreadable(index, "a string");
        };
    }

    @Override
    public final int sizeInBytes() {
        return sizeInBytes;
    }

    @Override
    public final byte[] toBytes() {
        return Slots.copy(memory, start, sizeInBytes);
    }

    /** Copies even bytes that never change, so that a row that is kept need not keep its neighbours. */
    @Override
    public final Row copy() {
        return new UnsafeRow(schema, new UnsafeBuffer(toBytes()), 0, sizeInBytes);
    }

    @Override
    public final DataType type() {
        return schema;
    }

    @Override
    public final int childCount() {
        return schema.size();
    }

    @Override
    public final @Nullable Object child(int index) {
        return isNull(index) ? null : Slots.read(typeOf(index), memory, start, slot(index));
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof UnsafeRow that
                && schema.equals(that.schema)
                && (hasSameBytes(that) || NestedValues.equal(this, that));
    }

    @Override
    public final int hashCode() {
        return NestedValues.hash(this);
    }

    @Override
    public final String toString() {
        return NestedValues.print(this);
    }

    final DataType typeOf(int index) {
        return schema.field(index).type();
    }

    final int slot(int index) {
        return start + RowLayout.slotOffset(schema.size(), index);
    }

    private boolean hasSameBytes(UnsafeRow that) {
        return new UnsafeBuffer(memory, start, sizeInBytes)
                .equals(new UnsafeBuffer(that.memory, that.start, that.sizeInBytes));
    }

    private int presentSlot(int index) {
        if (isNull(index)) {
            throw new SinterException(
                    ROW_VALUE_IS_NULL, describe(index) + " is null. Ask isNull first, or read it with get.");
        }
        return slot(index);
    }

    private SinterException unreadable(int index, String wanted) {
        return new SinterException(
                DATATYPE_MISMATCH,
                describe(index) + " is of type " + typeOf(index) + ", which cannot be read as " + wanted
                        + ". Read it with get, or cast it in the query.");
    }

    private String describe(int index) {
        return "Field " + index + " (`" + schema.field(index).name() + "`)";
    }
}
