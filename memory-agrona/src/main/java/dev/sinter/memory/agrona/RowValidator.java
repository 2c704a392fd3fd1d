package dev.sinter.memory.agrona;

import static dev.sinter.ErrorCondition.MALFORMED_ROW;
import static dev.sinter.spi.memory.RowLayout.WORD;

import dev.sinter.SinterException;
import dev.sinter.internal.EncodedValues;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.math.BigDecimal;
import java.nio.ByteOrder;
import org.agrona.DirectBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Checks bytes from outside, so that reading them later cannot go astray.
 *
 * <p>The variable parts of a row or array must together fit in what follows its fixed part. So slots that point at the
 * same bytes gain nothing, and both checking and reading take time in proportion to the row's size.
 */
final class RowValidator {
    private final DirectBuffer memory;

    private RowValidator(DirectBuffer memory) {
        this.memory = memory;
    }

    static void validate(StructType schema, DirectBuffer memory) {
        int size = memory.capacity();
        if (size % WORD != 0) {
            throw malformed("the row", "has " + size + " bytes, which is not a multiple of " + WORD);
        }
        Frame row = new RowValidator(memory).open(schema, 0, size, null);
        checkFirstNull(schema, memory);
        row.run();
    }

    /** Tells a row from text, whose first null bit is past the last field, or is of a slot that is not zero. */
    private static void checkFirstNull(StructType schema, DirectBuffer memory) {
        if (schema.size() > 0 && memory.getLong(0) != 0) {
            int first = Long.numberOfTrailingZeros(memory.getLong(0));
            if (first >= schema.size() || Slots.size(memory, RowLayout.slotOffset(schema.size(), first)) != 0) {
                throw malformed("the row", "does not start with its null bits, and may be text");
            }
        }
    }

    /** Checks the fixed part of a nested value, which is the current child of {@code holder}. */
    private Frame open(DataType type, int start, int size, @Nullable Frame holder) {
        if (type instanceof StructType struct) {
            requireRoom(RowLayout.slotOffset(struct.size(), struct.size()), size, holder);
            return new SlotsCheck(type, start, struct.size(), size);
        }
        requireRoom(WORD, size, holder);
        long header = memory.getLong(start);
        if (header < 0 || header > size - WORD) {
            String what = type instanceof MapType ? " bytes of keys" : " elements";
            throw malformed(place(holder), "claims " + header + what + " in " + size + " bytes");
        }
        if (type instanceof ArrayType array) {
            long elements = header * RowLayout.elementWidth(array.elementType());
            requireRoom(RowLayout.arrayHeaderBytes((int) header) + elements, size, holder);
            return new SlotsCheck(type, start, (int) header, size);
        }
        return new MapCheck(type, start, (int) header, size);
    }

    private static void requireRoom(long needed, int size, @Nullable Frame holder) {
        if (needed > size) {
            throw malformed(place(holder), "needs at least " + needed + " bytes, but has " + size);
        }
    }

    private static String place(@Nullable Frame holder) {
        return holder == null ? "the row" : holder.path();
    }

    private static SinterException malformed(String place, String problem) {
        return new SinterException(
                MALFORMED_ROW,
                "These bytes are not a row of this schema: " + place + " " + problem
                        + ". Check that they are whole, and were written with the same schema.");
    }

    /** Checks a row or an array. */
    private final class SlotsCheck extends Frame {
        private final int size;
        private final int fixedSize;
        private int unclaimed;

        SlotsCheck(DataType type, int start, int count, int size) {
            super(type, start, count);
            this.size = size;
            this.fixedSize = slot(count) - start;
            this.unclaimed = size - fixedSize;
        }

        @Override
        @Nullable
        Frame enter(int child) {
            if (Slots.isNull(memory, nullBits(), child)) {
                if (holdsKeys()) {
                    throw malformed(path(), "is a null key");
                }
                return null;
            }
            DataType childType = childType(child);
            int slot = slot(child);
            if (RowLayout.isVariable(childType)) {
                claimVariablePart(slot);
            }
            return switch (childType.kind()) {
                case VOID -> throw malformed(path(), "is of type void, but is not null");
                case DECIMAL -> {
                    checkDecimal((DecimalType) childType, slot);
                    yield null;
                }
                case ARRAY, MAP, STRUCT ->
                    open(childType, start + Slots.offset(memory, slot), Slots.size(memory, slot), this);
                case BOOLEAN, TINYINT, SMALLINT, INT, BIGINT, FLOAT, DOUBLE, STRING, COLLATED_STRING, BINARY -> null;
                case VARIANT -> {
                    int room = Slots.size(memory, slot) - Integer.BYTES;
                    if (room < 0
                            || Integer.compareUnsigned(
                                            memory.getInt(start + Slots.offset(memory, slot), ByteOrder.LITTLE_ENDIAN),
                                            room)
                                    > 0) {
                        throw malformed(path(), "is a variant whose value does not fit in it");
                    }
                    yield null;
                }
                case CALENDAR_INTERVAL -> {
                    if (Slots.size(memory, slot) != EncodedValues.INTERVAL_BYTES) {
                        throw malformed(
                                path(), "is an interval, but not of " + EncodedValues.INTERVAL_BYTES + " bytes");
                    }
                    yield null;
                }
                case DATE, TIMESTAMP, TIMESTAMP_NTZ, YEAR_MONTH_INTERVAL, DAY_TIME_INTERVAL -> null;
            };
        }

        private void claimVariablePart(int slot) {
            int offset = Slots.offset(memory, slot);
            int length = Slots.size(memory, slot);
            if (offset < fixedSize || length < 0 || length > size - offset) {
                throw malformed(
                        path(),
                        "claims " + length + " bytes at offset " + offset + ", outside the offsets " + fixedSize
                                + " to " + size);
            }
            if (length > unclaimed) {
                throw malformed(path(), "overlaps another value");
            }
            unclaimed -= length;
        }

        private void checkDecimal(DecimalType decimal, int slot) {
            int length = RowLayout.isWideDecimal(decimal) ? Slots.size(memory, slot) : WORD;
            if (length == 0
                    || length > RowLayout.WIDE_DECIMAL_BYTES
                    || ((BigDecimal) Slots.read(decimal, memory, start, slot)).precision() > decimal.precision()) {
                throw malformed(path(), "is not a " + decimal);
            }
        }
    }

    private final class MapCheck extends Frame {
        private final int keysSize;
        private final int size;

        MapCheck(DataType type, int start, int keysSize, int size) {
            super(type, start, 2);
            this.keysSize = keysSize;
            this.size = size;
        }

        @Override
        Frame enter(int child) {
            int keysStart = start + WORD;
            if (child == KEYS) {
                return open(childType(KEYS), keysStart, keysSize, this);
            }
            Frame values = open(childType(VALUES), keysStart + keysSize, size - WORD - keysSize, this);
            int keyCount = memory.getInt(keysStart);
            if (values.count != keyCount) {
                throw malformed(path(), "has " + values.count + " values for " + keyCount + " keys");
            }
            return values;
        }
    }
}
