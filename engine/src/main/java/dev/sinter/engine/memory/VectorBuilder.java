package dev.sinter.engine.memory;

import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.runtime.Rows;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.spi.vector.BytesVector;
import dev.sinter.spi.vector.CollectionVector;
import dev.sinter.spi.vector.DoubleVector;
import dev.sinter.spi.vector.LongVector;
import dev.sinter.spi.vector.PhysicalType;
import dev.sinter.spi.vector.StructVector;
import dev.sinter.spi.vector.Vector;
import dev.sinter.spi.vector.WideDecimalVector;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * Gathers values in the binary row format into dense vectors, which it refills for each batch. Strings stay where they
 * are. The bytes must be sound.
 */
public abstract class VectorBuilder {
    private static final int FIRST_CAPACITY = 4;
    private static final byte[] NO_BYTES = {};

    /** The builders of a struct's fields, of an array's elements, or of a map's keys and values. */
    final VectorBuilder[] parts;

    private boolean[] nulls = {};
    private boolean hasNulls;
    private int size;

    private VectorBuilder(DataType type) {
        this.parts = Types.parts(type).stream().map(VectorBuilder::of).toArray(VectorBuilder[]::new);
    }

    /** Returns a builder of whole rows. */
    public static Structs ofRows(StructType schema) {
        return new Structs(schema);
    }

    private static VectorBuilder of(DataType type) {
        return switch (PhysicalType.of(type)) {
            case NONE, BOOLEAN, BYTE, SHORT, INT, LONG -> new Longs(type);
            case WIDE_DECIMAL -> new WideDecimals(type);
            case FLOAT, DOUBLE -> new Doubles(type);
            case BYTES -> new Bytes(type);
            case ARRAY, MAP -> new Collections(type);
            case STRUCT -> new Structs((StructType) type);
        };
    }

    abstract Vector vector();

    abstract void grow(int capacity);

    /** Stores the value of a slot, whose offset, if it has one, counts from {@code base}. */
    abstract void set(int index, byte[] bytes, int base, int slot);

    void setNull(int index) {}

    /** Returns how many values have been added. */
    public final int size() {
        return size;
    }

    /** Starts a new batch. */
    public final void clear() {
        size = 0;
        hasNulls = false;
        vector().setNulls(false, nulls);
        for (VectorBuilder part : parts) {
            part.clear();
        }
    }

    final Vector[] vectorsOfParts() {
        return Stream.of(parts).map(VectorBuilder::vector).toArray(Vector[]::new);
    }

    final int append(boolean isNull) {
        if (size == nulls.length) {
            nulls = Arrays.copyOf(nulls, Math.max(FIRST_CAPACITY, size + size / 2));
            grow(nulls.length);
            vector().setNulls(hasNulls, nulls);
        }
        if (isNull && !hasNulls) {
            hasNulls = true;
            vector().setNulls(true, nulls);
        }
        nulls[size] = isNull;
        return size++;
    }

    final void add(boolean isNull, byte[] bytes, int base, int slot) {
        int index = append(isNull);
        if (isNull) {
            setNull(index);
        } else {
            set(index, bytes, base, slot);
        }
    }

    /** The slot of a value that varies in size holds that size, and then an offset. */
    private static int start(byte[] bytes, int base, int slot) {
        return base + Rows.intAt(bytes, slot + Integer.BYTES);
    }

    /** Rows and structs. */
    public static final class Structs extends VectorBuilder {
        private final StructVector vector = new StructVector(vectorsOfParts());

        private Structs(StructType type) {
            super(type);
        }

        @Override
        public StructVector vector() {
            return vector;
        }

        public void addRow(byte[] bytes, int start) {
            append(false);
            addFields(bytes, start);
        }

        private void addFields(byte[] bytes, int start) {
            int slots = start + RowLayout.nullBytes(parts.length);
            for (int i = 0; i < parts.length; i++) {
                parts[i].add(Rows.isNull(bytes, start, i), bytes, start, slots + i * RowLayout.WORD);
            }
        }

        @Override
        void grow(int capacity) {}

        @Override
        void set(int index, byte[] bytes, int base, int slot) {
            addFields(bytes, start(bytes, base, slot));
        }

        @Override
        void setNull(int index) {
            for (VectorBuilder field : parts) {
                field.add(true, NO_BYTES, 0, 0);
            }
        }
    }

    /** Arrays and maps. */
    private static final class Collections extends VectorBuilder {
        private final CollectionVector vector = new CollectionVector(vectorsOfParts());
        private final int[] widths;

        Collections(DataType type) {
            super(type);
            this.widths =
                    Types.parts(type).stream().mapToInt(RowLayout::elementWidth).toArray();
        }

        @Override
        Vector vector() {
            return vector;
        }

        @Override
        void grow(int capacity) {
            vector.setRuns(Arrays.copyOf(vector.offsets(), capacity), Arrays.copyOf(vector.lengths(), capacity));
        }

        @Override
        void set(int index, byte[] bytes, int base, int slot) {
            int start = start(bytes, base, slot);
            vector.offsets()[index] = parts[0].size();
            if (parts.length == 1) {
                addElements(Need.ELEMENTS, bytes, start);
            } else {
                addElements(Need.KEYS, bytes, start + RowLayout.WORD);
                addElements(Need.VALUES, bytes, start + RowLayout.WORD + Rows.intAt(bytes, start));
            }
            vector.lengths()[index] = parts[0].size() - vector.offsets()[index];
        }

        private void addElements(int part, byte[] bytes, int array) {
            int count = Rows.intAt(bytes, array);
            int slots = array + RowLayout.arrayHeaderBytes(count);
            for (int i = 0; i < count; i++) {
                parts[part].add(Rows.isNull(bytes, array + RowLayout.WORD, i), bytes, array, slots + i * widths[part]);
            }
        }

        @Override
        void setNull(int index) {
            vector.offsets()[index] = parts[0].size();
            vector.lengths()[index] = 0;
        }
    }

    private static final class Longs extends VectorBuilder {
        private final LongVector vector = new LongVector();
        private final int width;

        Longs(DataType type) {
            super(type);
            this.width = RowLayout.elementWidth(type);
        }

        @Override
        Vector vector() {
            return vector;
        }

        @Override
        void grow(int capacity) {
            vector.setValues(Arrays.copyOf(vector.values(), capacity));
        }

        @Override
        void set(int index, byte[] bytes, int base, int slot) {
            vector.values()[index] = switch (width) {
                case Byte.BYTES -> bytes[slot];
                case Short.BYTES -> Rows.shortAt(bytes, slot);
                case Integer.BYTES -> Rows.intAt(bytes, slot);
                default -> Rows.longAt(bytes, slot);
            };
        }
    }

    private static final class Doubles extends VectorBuilder {
        private final DoubleVector vector = new DoubleVector();
        private final boolean narrow;

        Doubles(DataType type) {
            super(type);
            this.narrow = type.equals(DataType.FLOAT);
        }

        @Override
        Vector vector() {
            return vector;
        }

        @Override
        void grow(int capacity) {
            vector.setValues(Arrays.copyOf(vector.values(), capacity));
        }

        @Override
        void set(int index, byte[] bytes, int base, int slot) {
            vector.values()[index] =
                    narrow ? Float.intBitsToFloat(Rows.intAt(bytes, slot)) : Rows.doubleAt(bytes, slot);
        }
    }

    private static final class Bytes extends VectorBuilder {
        private final BytesVector vector = new BytesVector();

        Bytes(DataType type) {
            super(type);
        }

        @Override
        Vector vector() {
            return vector;
        }

        @Override
        void grow(int capacity) {
            vector.setValues(
                    Arrays.copyOf(vector.arrays(), capacity),
                    Arrays.copyOf(vector.starts(), capacity),
                    Arrays.copyOf(vector.lengths(), capacity));
        }

        @Override
        void set(int index, byte[] bytes, int base, int slot) {
            vector.arrays()[index] = bytes;
            vector.starts()[index] = start(bytes, base, slot);
            vector.lengths()[index] = Rows.intAt(bytes, slot);
        }

        @Override
        void setNull(int index) {
            vector.arrays()[index] = NO_BYTES;
            vector.starts()[index] = 0;
            vector.lengths()[index] = 0;
        }
    }

    private static final class WideDecimals extends VectorBuilder {
        private final WideDecimalVector vector = new WideDecimalVector();
        private final Slice bigEndian = new Slice();
        private final Int128 number = new Int128();

        WideDecimals(DataType type) {
            super(type);
        }

        @Override
        Vector vector() {
            return vector;
        }

        @Override
        void grow(int capacity) {
            vector.setValues(Arrays.copyOf(vector.highs(), capacity), Arrays.copyOf(vector.lows(), capacity));
        }

        @Override
        void set(int index, byte[] bytes, int base, int slot) {
            Rows.decodeWide(bigEndian.set(bytes, start(bytes, base, slot), Rows.intAt(bytes, slot)), number);
            vector.highs()[index] = number.high();
            vector.lows()[index] = number.low();
        }
    }
}
