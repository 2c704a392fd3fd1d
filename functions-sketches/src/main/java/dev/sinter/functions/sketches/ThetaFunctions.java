package dev.sinter.functions.sketches;

import static dev.sinter.ErrorCondition.SKETCH_INVALID_LG_NOM_ENTRIES;
import static dev.sinter.ErrorCondition.THETA_INVALID_INPUT_SKETCH_BUFFER;
import static dev.sinter.ErrorCondition.THETA_INVALID_INPUT_SKETCH_BUFFER_FAMILY;
import static dev.sinter.ErrorCondition.THETA_LG_NOM_ENTRIES_MUST_BE_CONSTANT;

import dev.sinter.Row;
import dev.sinter.SinterException;
import dev.sinter.functions.sketches.shaded.common.Family;
import dev.sinter.functions.sketches.shaded.memory.Memory;
import dev.sinter.functions.sketches.shaded.theta.CompactSketch;
import dev.sinter.functions.sketches.shaded.theta.Intersection;
import dev.sinter.functions.sketches.shaded.theta.SetOperation;
import dev.sinter.functions.sketches.shaded.theta.Union;
import dev.sinter.spi.function.AggregateFunction;
import dev.sinter.spi.function.AggregateState;
import dev.sinter.spi.function.CallSite;
import dev.sinter.spi.function.ProvidedFunction;
import dev.sinter.spi.function.ScalarFunction;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The functions of Theta sketches, which count distinct values and can be united, intersected and subtracted. */
final class ThetaFunctions {
    static final int DEFAULT_LG_ENTRIES = 12;
    static final int MIN_LG_ENTRIES = 4;
    static final int MAX_LG_ENTRIES = 26;

    private ThetaFunctions() {}

    static List<ProvidedFunction> all() {
        return List.of(
                ProvidedFunction.aggregate(
                        "theta_sketch_agg",
                        "(" + Keys.TYPES + ", lgNomEntries int = 12) -> binary",
                        "A Theta sketch of the values, of up to 2^lgNomEntries hashes.",
                        ThetaFunctions::sketch),
                ProvidedFunction.aggregate(
                        "theta_union_agg",
                        "(binary, lgNomEntries int = 12) -> binary",
                        "The union of Theta sketches.",
                        ThetaFunctions::unionOfRows),
                ProvidedFunction.aggregate(
                        "theta_intersection_agg",
                        "(binary) -> binary",
                        "The intersection of Theta sketches; an empty one if there are none.",
                        ThetaFunctions::intersectionOfRows),
                ProvidedFunction.scalar(
                        "theta_union",
                        "(binary, binary, lgNomEntries int = 12) -> binary",
                        "The union of two Theta sketches.",
                        ThetaFunctions::union),
                ProvidedFunction.scalar(
                        "theta_intersection",
                        "(binary, binary) -> binary",
                        "The intersection of two Theta sketches.",
                        call -> ofTwo(
                                call,
                                (a, b) -> SetOperation.builder()
                                        .buildIntersection()
                                        .intersect(a, b))),
                ProvidedFunction.scalar(
                        "theta_difference",
                        "(binary, binary) -> binary",
                        "The Theta sketch of what the first has and the second lacks.",
                        call -> ofTwo(
                                call,
                                (a, b) -> SetOperation.builder().buildANotB().aNotB(a, b))),
                ProvidedFunction.scalar(
                        "theta_sketch_estimate",
                        "(binary) -> bigint",
                        "The number of distinct values that a Theta sketch estimates.",
                        ThetaFunctions::estimate));
    }

    private static AggregateFunction sketch(CallSite call) {
        Function<Row, Object> keys = Keys.reader(call.requireCount(1, 2));
        return unionOf(call, (union, row) -> {
            Object key = keys.apply(row);
            if (key instanceof long[] longs) {
                union.update(longs);
            } else if (key instanceof int[] ints) {
                union.update(ints);
            } else {
                union.update((byte[]) key);
            }
        });
    }

    private static AggregateFunction unionOfRows(CallSite call) {
        Arguments.expect(call, 1, DataType.BINARY, DataType.INT);
        return unionOf(call, (union, row) -> union.union(read(call.name(), Arguments.bytes(row, 0))));
    }

    private static AggregateFunction unionOf(CallSite call, BiConsumer<Union, Row> update) {
        Arguments.expectOneOf(call, 1, List.of(DataType.INT));
        if (call.count() == 2 && !call.isConstant(1)) {
            throw new SinterException(
                    THETA_LG_NOM_ENTRIES_MUST_BE_CONSTANT,
                    "The lgNomEntries of " + call.name() + " cannot vary. Give a constant.");
        }
        int lgEntries = call.count() == 2 ? lgEntries(call.name(), call.constant(1)) : DEFAULT_LG_ENTRIES;
        return AggregateFunction.of(DataType.BINARY, () -> new UnionState(newUnion(lgEntries), update));
    }

    private static AggregateFunction intersectionOfRows(CallSite call) {
        Arguments.expect(call, 1, DataType.BINARY);
        return AggregateFunction.of(DataType.BINARY, () -> new IntersectionState(call.name()));
    }

    private static ScalarFunction union(CallSite call) {
        Arguments.expect(call, 2, DataType.BINARY, DataType.BINARY, DataType.INT);
        return ScalarFunction.of(
                DataType.BINARY,
                row -> newUnion(row.size() == 3 ? lgEntries(call.name(), row.get(2)) : DEFAULT_LG_ENTRIES)
                        .union(read(call.name(), Arguments.bytes(row, 0)), read(call.name(), Arguments.bytes(row, 1)))
                        .toByteArrayCompressed());
    }

    private static ScalarFunction ofTwo(CallSite call, BinaryOperator<CompactSketch> operation) {
        Arguments.expect(call, 2, DataType.BINARY, DataType.BINARY);
        return ScalarFunction.of(
                DataType.BINARY,
                row -> operation
                        .apply(read(call.name(), Arguments.bytes(row, 0)), read(call.name(), Arguments.bytes(row, 1)))
                        .toByteArrayCompressed());
    }

    private static ScalarFunction estimate(CallSite call) {
        Arguments.expect(call, 1, DataType.BINARY);
        return ScalarFunction.of(
                DataType.BIGINT,
                row -> Math.round(read(call.name(), Arguments.bytes(row, 0)).getEstimate()));
    }

    static int lgEntries(String function, @Nullable Object given) {
        if (!(given instanceof Integer lg) || lg < MIN_LG_ENTRIES || lg > MAX_LG_ENTRIES) {
            throw new SinterException(
                    SKETCH_INVALID_LG_NOM_ENTRIES,
                    function + " got the lgNomEntries " + given + ". Give one from " + MIN_LG_ENTRIES + " to "
                            + MAX_LG_ENTRIES + ".");
        }
        return lg;
    }

    private static Union newUnion(int lgEntries) {
        return SetOperation.builder().setLogNominalEntries(lgEntries).buildUnion();
    }

    static CompactSketch read(String function, byte[] bytes) {
        if (Preambles.isOtherThan(Family.COMPACT, bytes)) {
            throw new SinterException(
                    THETA_INVALID_INPUT_SKETCH_BUFFER_FAMILY,
                    function + " got another kind of sketch. Pass what theta_sketch_agg gives.");
        }
        try {
            Memory memory = Memory.wrap(bytes);
            // The library allocates the entries before it finds that they are missing. Each takes at least a bit.
            Objects.checkIndex(CompactSketch.wrap(memory).getRetainedEntries(), (long) bytes.length * Byte.SIZE);
            return CompactSketch.heapify(memory);
        } catch (RuntimeException | AssertionError malformed) {
            throw new SinterException(
                    THETA_INVALID_INPUT_SKETCH_BUFFER,
                    function + " got bytes that are no Theta sketch. Pass what theta_sketch_agg gives.",
                    malformed);
        }
    }

    private record UnionState(Union union, BiConsumer<Union, Row> update) implements AggregateState {
        @Override
        public void add(Row row) {
            update.accept(union, row);
        }

        @Override
        public byte[] serialize() {
            return union.getResult().toByteArray();
        }

        @Override
        public void merge(byte[] other) {
            union.union(CompactSketch.heapify(Memory.wrap(other)));
        }

        @Override
        public Object result() {
            return union.getResult().toByteArrayCompressed();
        }

        @Override
        public long memoryBytes() {
            return 128L + union.getCurrentBytes();
        }
    }

    private static final class IntersectionState implements AggregateState {
        private final String function;
        private final Intersection intersection = SetOperation.builder().buildIntersection();

        /** The intersection is no larger than its first sketch. */
        private long firstEntries;

        IntersectionState(String function) {
            this.function = function;
        }

        @Override
        public void add(Row row) {
            intersect(read(function, Arguments.bytes(row, 0)));
        }

        private void intersect(CompactSketch sketch) {
            firstEntries = intersection.hasResult() ? firstEntries : sketch.getRetainedEntries();
            intersection.intersect(sketch);
        }

        @Override
        public byte[] serialize() {
            return intersection.hasResult() ? intersection.getResult().toByteArray() : new byte[0];
        }

        @Override
        public void merge(byte[] other) {
            if (other.length > 0) {
                intersect(read(function, other));
            }
        }

        @Override
        public Object result() {
            return (intersection.hasResult()
                            ? intersection.getResult()
                            : newUnion(MIN_LG_ENTRIES).getResult())
                    .toByteArrayCompressed();
        }

        @Override
        public long memoryBytes() {
            return 384 + 2L * Long.BYTES * firstEntries;
        }
    }
}
