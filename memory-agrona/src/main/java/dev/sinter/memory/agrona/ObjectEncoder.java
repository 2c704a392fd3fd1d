package dev.sinter.memory.agrona;

import static dev.sinter.ErrorCondition.DUPLICATED_MAP_KEY;
import static dev.sinter.spi.memory.RowLayout.WORD;

import dev.sinter.SinterException;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.input.ExternalValues;
import dev.sinter.spi.input.InputAdapter;
import dev.sinter.spi.input.StructReader;
import dev.sinter.spi.input.UnfitValue;
import dev.sinter.spi.memory.RowBuffer;
import dev.sinter.spi.memory.RowEncoder;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.agrona.concurrent.UnsafeBuffer;
import org.jspecify.annotations.Nullable;

/** Writes plain Java values as a row, byte for byte as Spark would. */
final class ObjectEncoder implements RowEncoder {
    private static final byte[] NO_BYTES = {};

    private final StructType schema;
    private final Part row;
    private final List<InputAdapter> adapters;

    ObjectEncoder(StructType schema, Need need, List<InputAdapter> adapters) {
        this.schema = schema;
        this.row = new Part(need);
        this.adapters = adapters;
    }

    @Override
    public void encode(Object value, RowBuffer target) {
        if (value instanceof UnsafeRow stored && stored.schema().equals(schema)) {
            int at = target.reserve(stored.sizeInBytes);
            stored.memory.getBytes(stored.start, target.array(), at, stored.sizeInBytes);
            return;
        }
        Frame frame = value == null ? null : row.openStruct(schema, value, target);
        if (frame == null) {
            throw ExternalValues.noRow(schema, value);
        }
        frame.run();
    }

    /** One place in the schema, with what is needed there. It is made when a value is first met in it. */
    private final class Part {
        final Need need;
        private final Map<Integer, Part> parts = new HashMap<>(0);
        private @Nullable StructReader reader;

        Part(Need need) {
            this.need = need;
        }

        Part part(int index) {
            return parts.computeIfAbsent(index, absent -> new Part(need.part(index)));
        }

        /** Returns null if the value cannot stand for the struct. */
        @Nullable
        Frame openStruct(StructType type, Object value, RowBuffer buffer) {
            reader = reader == null ? new StructReader(type, need, adapters) : reader;
            @Nullable Object[] wanted = reader.read(value);
            if (wanted == null) {
                return null;
            }
            @Nullable Object[] fields = new Object[type.size()];
            for (int i = 0; i < wanted.length; i++) {
                fields[reader.wanted().position(i)] = wanted[i];
            }
            return new SlotsWriter(buffer, type, this, buffer.startRow(fields.length), fields, WORD);
        }

        /** Opens an array whose elements lie in this place. */
        Frame openArray(ArrayType type, @Nullable Object[] elements, RowBuffer buffer) {
            int width = RowLayout.elementWidth(type.elementType());
            return new SlotsWriter(buffer, type, this, buffer.startArray(elements.length, width), elements, width);
        }
    }

    /** Writes a row or an array. */
    private static final class SlotsWriter extends Frame {
        private final RowBuffer buffer;

        /** The place of a struct, or of each element of an array. */
        private final Part place;

        private final @Nullable Object[] values;
        private final int slotWidth;

        SlotsWriter(RowBuffer buffer, DataType type, Part place, int start, @Nullable Object[] values, int slotWidth) {
            super(type, start, values.length);
            this.buffer = buffer;
            this.place = place;
            this.values = values;
            this.slotWidth = slotWidth;
        }

        @Override
        @Nullable
        Frame enter(int child) {
            try {
                return put(child, childType(child));
            } catch (UnfitValue unfit) {
                throw unfit.at(path());
            }
        }

        private @Nullable Frame put(int child, DataType childType) {
            Object value = place.need.isNothing() ? null : ExternalValues.unwrap(values[child]);
            if (value == null) {
                putNull(child, childType);
            } else if (childType instanceof StructType struct) {
                Frame fields = placeOf(child).openStruct(struct, value, buffer);
                if (fields == null) {
                    throw ExternalValues.mismatch(struct, value);
                }
                return fields;
            } else if (childType instanceof ArrayType array) {
                return placeOf(child)
                        .part(Need.ELEMENTS)
                        .openArray(array, ExternalValues.elements(array, value).toArray(), buffer);
            } else if (childType instanceof MapType map && value instanceof Map<?, ?> entries) {
                return new MapWriter(buffer, map, placeOf(child), entries);
            } else if (RowLayout.isVariable(childType)) {
                putBytes(child, childType, ExternalValues.bytes(childType, value));
            } else {
                putBits(child, RowLayout.elementWidth(childType), ExternalValues.bits(childType, value));
            }
            return null;
        }

        private Part placeOf(int child) {
            return type instanceof StructType ? place.part(child) : place;
        }

        @Override
        void leave(int child, Frame done) {
            if (done instanceof MapWriter map) {
                map.requireDistinctKeys(this);
            }
            putPlace(child, done.start, buffer.size() - done.start);
        }

        private void putNull(int child, DataType childType) {
            if (holdsKeys() && !place.need.isNothing()) {
                throw ExternalValues.nullKey();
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

    private static final class MapWriter extends Frame {
        private final RowBuffer buffer;
        private final Part place;
        private final Map<?, ?> entries;

        MapWriter(RowBuffer buffer, MapType type, Part place, Map<?, ?> entries) {
            super(type, buffer.reserve(WORD), 2);
            this.buffer = buffer;
            this.place = place;
            this.entries = entries;
        }

        @Override
        Frame enter(int child) {
            List<@Nullable Object> half = new ArrayList<>(entries.size());
            entries.forEach((key, value) -> half.add(child == KEYS ? key : value));
            return place.part(child).openArray((ArrayType) childType(child), half.toArray(), buffer);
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
                    || !place.need.part(KEYS).isAll()
                    || entries instanceof UnsafeMap
                    || entries.keySet().stream().allMatch(String.class::isInstance)) {
                return;
            }
            UnsafeMap written = new UnsafeMap(map, new UnsafeBuffer(buffer.array()), start);
            for (int i = 0; i < written.size(); i++) {
                int first = written.indexOf(written.keyAt(i));
                if (first != i) {
                    throw new SinterException(
                            DUPLICATED_MAP_KEY,
                            "Keys " + first + " and " + i + " of " + holder.path() + " are the same " + map.keyType()
                                    + ". Remove one of them.");
                }
            }
        }
    }
}
