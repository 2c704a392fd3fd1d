package dev.sinter.functions.sketches;

import dev.sinter.Row;
import dev.sinter.functions.sketches.shaded.kll.KllDoublesSketch;
import dev.sinter.functions.sketches.shaded.kll.KllFloatsSketch;
import dev.sinter.functions.sketches.shaded.kll.KllLongsSketch;
import dev.sinter.functions.sketches.shaded.kll.KllSketch;
import dev.sinter.functions.sketches.shaded.memory.Memory;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * A type of value in KLL sketches. The library has a class for each, and no interface with their common methods.
 *
 * @param inputTypes the type of the values, and then those that widen to it
 * @param update adds the first value of a row
 */
record KllKind<S extends KllSketch>(
        List<DataType> inputTypes,
        IntFunction<S> create,
        Function<Memory, S> deserialize,
        Function<S, byte[]> serialize,
        BiConsumer<S, Row> update,
        BiFunction<S, Double, Number> quantile,
        BiFunction<S, Number, Number> rank) {
    static final KllKind<KllLongsSketch> BIGINT = new KllKind<>(
            List.of(DataType.BIGINT, DataType.INT, DataType.SMALLINT, DataType.TINYINT),
            KllLongsSketch::newHeapInstance,
            KllLongsSketch::heapify,
            KllLongsSketch::toByteArray,
            (sketch, row) -> sketch.update(row.getLong(0)),
            (sketch, rank) -> sketch.getQuantile(rank),
            (sketch, value) -> sketch.getRank(value.longValue()));

    static final KllKind<KllFloatsSketch> FLOAT = new KllKind<>(
            List.of(DataType.FLOAT),
            KllFloatsSketch::newHeapInstance,
            KllFloatsSketch::heapify,
            KllFloatsSketch::toByteArray,
            (sketch, row) -> sketch.update((float) row.getDouble(0)),
            (sketch, rank) -> sketch.getQuantile(rank),
            (sketch, value) -> sketch.getRank(value.floatValue()));

    static final KllKind<KllDoublesSketch> DOUBLE = new KllKind<>(
            List.of(DataType.DOUBLE, DataType.FLOAT),
            KllDoublesSketch::newHeapInstance,
            KllDoublesSketch::heapify,
            KllDoublesSketch::toByteArray,
            (sketch, row) -> sketch.update(row.getDouble(0)),
            (sketch, rank) -> sketch.getQuantile(rank),
            (sketch, value) -> sketch.getRank(value.doubleValue()));
}
