package dev.sinter.engine.memory;

import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.runtime.Rows;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.spi.vector.BytesVector;
import dev.sinter.spi.vector.CollectionVector;
import dev.sinter.spi.vector.DoubleVector;
import dev.sinter.spi.vector.LongVector;
import dev.sinter.spi.vector.StructVector;
import dev.sinter.spi.vector.Vector;
import dev.sinter.spi.vector.WideDecimalVector;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns values in the binary row format into vectors. Strings stay where they are. */
final class Vectorizer {
    /** Where a value that is not null lies: its row or array, and its slot there. */
    private record Place(Slice container, int at) {
        Slice part() {
            return Rows.part(container, at, 0, new Slice());
        }
    }

    private Vectorizer() {}

    static StructVector structs(StructType type, List<@Nullable Slice> structs) {
        Vector[] fields = new Vector[type.size()];
        for (int field = 0; field < fields.length; field++) {
            List<@Nullable Place> places = new ArrayList<>(structs.size());
            for (Slice struct : structs) {
                boolean isNull = struct == null || Rows.isNull(struct, 0, field);
                places.add(
                        struct == null || isNull
                                ? null
                                : new Place(struct, RowLayout.slotOffset(fields.length, field)));
            }
            fields[field] = vector(type.field(field).type(), places);
        }
        return new StructVector(fields);
    }

    private static Vector vector(DataType type, List<@Nullable Place> places) {
        Vector vector = RowLayout.isVariable(type) ? variable(type, parts(places, Place::part)) : fixed(type, places);
        boolean[] nulls = new boolean[places.size()];
        for (int i = 0; i < nulls.length; i++) {
            nulls[i] = places.get(i) == null;
        }
        vector.setNulls(places.contains(null), nulls);
        return vector;
    }

    private static <T> List<@Nullable Slice> parts(List<@Nullable T> wholes, Function<T, Slice> part) {
        List<@Nullable Slice> parts = new ArrayList<>(wholes.size());
        for (T whole : wholes) {
            parts.add(whole == null ? null : part.apply(whole));
        }
        return parts;
    }

    private static Vector fixed(DataType type, List<@Nullable Place> places) {
        long[] bits = new long[places.size()];
        for (int i = 0; i < bits.length; i++) {
            Place place = places.get(i);
            bits[i] = place == null
                    ? 0
                    : switch (RowLayout.elementWidth(type)) {
                        case Byte.BYTES -> place.container.byteAt(place.at);
                        case Short.BYTES -> Rows.shortAt(place.container.bytes(), place.container.offset() + place.at);
                        case Integer.BYTES -> place.container.intAt(place.at);
                        default -> place.container.longAt(place.at);
                    };
        }
        if (!Types.isFloating(type)) {
            LongVector integers = new LongVector();
            integers.setValues(bits);
            return integers;
        }
        boolean narrow = type.equals(DataType.FLOAT);
        DoubleVector fractions = new DoubleVector();
        fractions.setValues(Arrays.stream(bits)
                .mapToDouble(word -> narrow ? Float.intBitsToFloat((int) word) : Double.longBitsToDouble(word))
                .toArray());
        return fractions;
    }

    private static Vector variable(DataType type, List<@Nullable Slice> values) {
        if (type instanceof StructType struct) {
            return structs(struct, values);
        } else if (type instanceof ArrayType array) {
            return collections(List.of(array.elementType()), List.of(values));
        } else if (type instanceof MapType) {
            return collections(
                    Types.parts(type),
                    List.of(
                            parts(
                                    values,
                                    map -> Rows.part(
                                            map, Rows.keys(map.bytes(), map.offset(), map.length()), new Slice())),
                            parts(
                                    values,
                                    map -> Rows.part(
                                            map, Rows.values(map.bytes(), map.offset(), map.length()), new Slice()))));
        }
        List<Slice> present = new ArrayList<>(values.size());
        Slice zero = Slice.of(new byte[1]);
        values.forEach(value -> present.add(value == null ? zero : value));
        return type instanceof DecimalType ? wideDecimals(present) : bytes(present);
    }

    private static Vector bytes(List<Slice> values) {
        BytesVector vector = new BytesVector();
        vector.setValues(
                values.stream().map(Slice::bytes).toArray(byte[][]::new),
                values.stream().mapToInt(Slice::offset).toArray(),
                values.stream().mapToInt(Slice::length).toArray());
        return vector;
    }

    private static Vector wideDecimals(List<Slice> values) {
        List<Int128> numbers = values.stream()
                .map(value -> Rows.decodeWide(value, new Int128()))
                .toList();
        WideDecimalVector vector = new WideDecimalVector();
        vector.setValues(
                numbers.stream().mapToLong(Int128::high).toArray(),
                numbers.stream().mapToLong(Int128::low).toArray());
        return vector;
    }

    /** Each part, the elements or else the keys and the values, is given as an array for each collection. */
    private static Vector collections(List<DataType> types, List<List<@Nullable Slice>> parts) {
        long[] offsets = new long[parts.get(0).size()];
        long[] lengths = new long[offsets.length];
        Vector[] children = new Vector[types.size()];
        for (int part = 0; part < children.length; part++) {
            int width = RowLayout.elementWidth(types.get(part));
            List<@Nullable Place> places = new ArrayList<>();
            for (int i = 0; i < offsets.length; i++) {
                Slice array = parts.get(part).get(i);
                offsets[i] = places.size();
                int length = array == null ? 0 : Rows.arrayLength(array.bytes(), array.offset(), array.length(), width);
                lengths[i] = length;
                for (int index = 0; array != null && index < length; index++) {
                    boolean isNull = Rows.isNull(array, RowLayout.WORD, index);
                    places.add(isNull ? null : new Place(array, RowLayout.arrayHeaderBytes(length) + index * width));
                }
            }
            children[part] = vector(types.get(part), places);
        }
        CollectionVector vector = new CollectionVector(children);
        vector.setRuns(offsets, lengths);
        return vector;
    }
}
