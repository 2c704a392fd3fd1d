package dev.sinter.memory.agrona;

import static dev.sinter.spi.memory.RowLayout.WORD;

import dev.sinter.SinterException;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.memory.RowBuffer;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.agrona.concurrent.UnsafeBuffer;
import org.jspecify.annotations.Nullable;

/** Writes plain Java values as a row, byte for byte as Spark would. */
final class RowEncoder {
    private static final byte[] NO_BYTES = {};

    private final RowBuffer buffer;

    RowEncoder(RowBuffer buffer) {
        this.buffer = buffer;
    }

    void encode(StructType schema, Need need, Object row) {
        Object[] fields = JavaStructs.fields(schema, need, row);
        if (fields == null) {
            throw new SinterException(
                    "INVALID_EXTERNAL_TYPE",
                    "A " + JavaValues.describe(row) + " is no row of " + schema + ". Give "
                            + JavaValues.expected(schema) + ".");
        }
        openStruct(schema, need, fields).run();
    }

    private Frame openStruct(StructType type, Need need, @Nullable Object[] fields) {
        return new SlotsWriter(type, need, buffer.startRow(fields.length), fields, WORD);
    }

    private Frame openArray(ArrayType type, Need ofElements, @Nullable Object[] elements) {
        int width = RowLayout.elementWidth(type.elementType());
        return new SlotsWriter(type, ofElements, buffer.startArray(elements.length, width), elements, width);
    }

    /** Writes a row or an array. */
    private final class SlotsWriter extends Frame {
        /** What is needed of a struct, or of each element of an array. */
        private final Need need;

        private final @Nullable Object[] values;
        private final int slotWidth;

        SlotsWriter(DataType type, Need need, int start, @Nullable Object[] values, int slotWidth) {
            super(type, start, values.length);
            this.need = need;
            this.values = values;
            this.slotWidth = slotWidth;
        }

        @Override
        @Nullable
        Frame enter(int child) {
            DataType childType = childType(child);
            Need needed = type instanceof StructType ? need.part(child) : need;
            Object value = needed.isNothing() ? null : JavaValues.unwrap(values[child]);
            if (value == null) {
                putNull(child, childType);
            } else if (childType instanceof StructType struct) {
                Object[] fields = JavaStructs.fields(struct, needed, value);
                if (fields == null) {
                    throw JavaValues.mismatch(struct, value, this);
                }
                return openStruct(struct, needed, fields);
            } else if (childType instanceof ArrayType array) {
                return openArray(array, needed.part(Need.ELEMENTS), JavaValues.elements(array, value, this));
            } else if (childType instanceof MapType map && value instanceof Map<?, ?> entries) {
                return new MapWriter(map, needed, entries);
            } else if (RowLayout.isVariable(childType)) {
                putBytes(child, childType, JavaValues.bytes(childType, value, this));
            } else {
                putBits(child, RowLayout.elementWidth(childType), JavaValues.bits(childType, value, this));
            }
            return null;
        }

        @Override
        void leave(int child, Frame done) {
            if (done instanceof MapWriter map) {
                map.requireDistinctKeys(this);
            }
            putPlace(child, done.start, buffer.size() - done.start);
        }

        private void putNull(int child, DataType childType) {
            if (holdsKeys() && !need.isNothing()) {
                throw new SinterException("NULL_MAP_KEY", path() + " is null, which a map's key cannot be.");
            }
            buffer.setBit(nullBits(), child);
            if (hasFixedRoom(childType)) {
                putBytes(child, childType, NO_BYTES);
            } else {
                putBits(child, slotWidth, 0);
            }
        }

        private void putBytes(int child, DataType childType, byte[] bytes) {
            byte[] stored = hasFixedRoom(childType) ? Arrays.copyOf(bytes, RowLayout.WIDE_DECIMAL_BYTES) : bytes;
            putPlace(child, buffer.append(stored, 0, stored.length), bytes.length);
        }

        private boolean hasFixedRoom(DataType childType) {
            return type instanceof StructType && RowLayout.isWideDecimal(childType);
        }

        private void putPlace(int child, int at, int size) {
            buffer.putLong(slot(child), 0, (long) (at - start) << Integer.SIZE | size);
        }

        /** Puts the low {@code width} bytes of {@code bits}, and zeros in the rest of the slot. */
        private void putBits(int child, int width, long bits) {
            int slot = slot(child);
            switch (slotWidth) {
                case Byte.BYTES -> buffer.putByte(slot, 0, (int) bits);
                case Short.BYTES -> buffer.putShort(slot, 0, (int) bits);
                case Integer.BYTES -> buffer.putInt(slot, 0, (int) bits);
                default -> buffer.putLong(slot, 0, bits & -1L >>> (Long.SIZE - width * Byte.SIZE));
            }
        }
    }

    private final class MapWriter extends Frame {
        private final Need need;
        private final Map<?, ?> entries;

        MapWriter(MapType type, Need need, Map<?, ?> entries) {
            super(type, buffer.reserve(WORD), 2);
            this.need = need;
            this.entries = entries;
        }

        @Override
        Frame enter(int child) {
            List<@Nullable Object> half = new ArrayList<>(entries.size());
            entries.forEach((key, value) -> half.add(child == KEYS ? key : value));
            return openArray((ArrayType) childType(child), need.part(child), half.toArray());
        }

        @Override
        void leave(int child, Frame done) {
            if (child == KEYS) {
                buffer.putLong(start, 0, buffer.size() - done.start);
            }
        }

        /** Keys that Java tells apart can be one SQL value: two arrays of the same bytes, or 1 and 1L. */
        void requireDistinctKeys(Frame holder) {
            MapType map = (MapType) type;
            if (entries.size() < 2
                    || !need.part(KEYS).isAll()
                    || entries instanceof UnsafeMap
                    || map.keyType().equals(DataType.STRING)) {
                return;
            }
            UnsafeMap written = new UnsafeMap(map, new UnsafeBuffer(buffer.array()), start);
            for (int i = 0; i < written.size(); i++) {
                int first = written.indexOf(written.keyAt(i));
                if (first != i) {
                    throw new SinterException(
                            "DUPLICATED_MAP_KEY",
                            "Keys " + first + " and " + i + " of " + holder.path() + " are the same " + map.keyType()
                                    + ". Remove one of them.");
                }
            }
        }
    }
}
