package dev.sinter.format.parquet;

import dev.sinter.files.schema.NestedTypes;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.vector.BytesVector;
import dev.sinter.spi.vector.CollectionVector;
import dev.sinter.spi.vector.DoubleVector;
import dev.sinter.spi.vector.LongVector;
import dev.sinter.spi.vector.NestedVector;
import dev.sinter.spi.vector.Vector;
import dev.sinter.spi.vector.WideDecimalVector;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Rows in the form that {@link RandomColumn} describes. A part that is not needed is null. */
final class Rows {
    private Rows() {}

    static Object valueAt(Vector vector, DataType type, Need need, int position) {
        if (vector.hasNulls() && vector.nulls()[position]) {
            return null;
        }
        if (vector instanceof LongVector longs) {
            return longs.values()[position];
        }
        if (vector instanceof DoubleVector doubles) {
            return doubles.values()[position];
        }
        if (vector instanceof BytesVector strings) {
            int start = strings.starts()[position];
            return HexFormat.of().formatHex(strings.arrays()[position], start, start + strings.lengths()[position]);
        }
        if (vector instanceof WideDecimalVector decimals) {
            return new BigInteger(ByteBuffer.allocate(16)
                    .putLong(decimals.highs()[position])
                    .putLong(decimals.lows()[position])
                    .array());
        }
        if (vector instanceof CollectionVector runs) {
            List<Object> elements = new ArrayList<>();
            for (int i = 0; i < runs.lengths()[position]; i++) {
                List<Object> parts = partsAt(runs, type, need, (int) runs.offsets()[position] + i);
                elements.add(type instanceof MapType ? parts : parts.get(0));
            }
            return elements;
        }
        return partsAt((NestedVector) vector, type, need, position);
    }

    private static List<Object> partsAt(NestedVector vector, DataType type, Need need, int position) {
        List<DataType> types = NestedTypes.partTypes(type);
        List<Object> parts = new ArrayList<>();
        for (int i = 0; i < types.size(); i++) {
            parts.add(need.part(i).isNothing() ? null : valueAt(vector.child(i), types.get(i), need.part(i), position));
        }
        return parts;
    }

    static Object prune(Object value, DataType type, Need need) {
        if (need.isNothing() || !(value instanceof List<?> list)) {
            return need.isNothing() ? null : value;
        }
        List<DataType> types = NestedTypes.partTypes(type);
        if (type instanceof ArrayType) {
            return list.stream()
                    .map(element -> prune(element, types.get(0), need.part(0)))
                    .toList();
        }
        Function<Object, Object> pruneParts = parts -> IntStream.range(0, types.size())
                .mapToObj(i -> prune(((List<?>) parts).get(i), types.get(i), need.part(i)))
                .toList();
        return type instanceof MapType ? list.stream().map(pruneParts).toList() : pruneParts.apply(list);
    }

    static Need randomNeed(Random random, DataType type) {
        Map<Integer, Need> parts = new HashMap<>();
        List<DataType> types = NestedTypes.partTypes(type);
        for (int i = 0; i < types.size(); i++) {
            parts.put(i, random.nextInt(3) == 0 ? Need.NOTHING : randomNeed(random, types.get(i)));
        }
        return random.nextInt(8) == 0 ? Need.ALL : Need.of(parts);
    }
}
