package dev.sinter.functions.sketches;

import static dev.sinter.ErrorCondition.KLL_INVALID_INPUT_SKETCH_BUFFER;
import static dev.sinter.ErrorCondition.KLL_SKETCH_INVALID_QUANTILE_RANGE;

import dev.sinter.Row;
import dev.sinter.SinterException;
import dev.sinter.functions.sketches.shaded.kll.KllSketch;
import dev.sinter.functions.sketches.shaded.memory.Memory;
import dev.sinter.spi.function.AggregateFunction;
import dev.sinter.spi.function.AggregateState;
import dev.sinter.spi.function.CallSite;
import dev.sinter.spi.function.ProvidedFunction;
import dev.sinter.spi.function.ScalarFunction;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The functions of KLL sketches, which estimate quantiles and ranks, for one type of value. */
final class KllFunctions<S extends KllSketch> {
    private static final int DEFAULT_K = 200;
    private static final int MIN_K = 8;
    private static final int MAX_K = 65_535;

    /** The size of a union that takes it from its first sketch. */
    private static final int OF_FIRST = 0;

    private final KllKind<S> kind;
    private final DataType type;

    KllFunctions(KllKind<S> kind) {
        this.kind = kind;
        this.type = kind.inputTypes().get(0);
    }

    List<ProvidedFunction> all() {
        return List.of(
                ProvidedFunction.aggregate(
                        "kll_sketch_agg_" + type,
                        "(" + type + ", k int = 200) -> binary",
                        "A KLL sketch of the values. Beyond k of them, it keeps a random sample.",
                        this::sketch),
                ProvidedFunction.aggregate(
                        "kll_merge_agg_" + type,
                        "(binary[, k int]) -> binary",
                        "The union of KLL sketches, of the size k or else of that of the first.",
                        this::unionOfRows),
                ProvidedFunction.scalar(
                        "kll_sketch_merge_" + type,
                        "(binary, binary) -> binary",
                        "The union of two KLL sketches.",
                        this::union),
                ProvidedFunction.scalar(
                        "kll_sketch_get_n_" + type,
                        "(binary) -> bigint",
                        "The number of values that a KLL sketch has taken in.",
                        call -> describe(call, DataType.BIGINT, sketch -> sketch.getN())),
                ProvidedFunction.scalar(
                        "kll_sketch_to_string_" + type,
                        "(binary) -> string",
                        "A description of a KLL sketch.",
                        call -> describe(call, DataType.STRING, sketch -> sketch.toString())),
                ProvidedFunction.scalar(
                        "kll_sketch_get_quantile_" + type,
                        "(binary, rank double or array<double>) -> " + type + " or array",
                        "The value at each constant rank from 0 to 1 in a KLL sketch.",
                        call -> lookUp(
                                call,
                                DataType.DOUBLE,
                                type,
                                (sketch, rank) -> quantile(call.name(), sketch, rank.doubleValue()))),
                ProvidedFunction.scalar(
                        "kll_sketch_get_rank_" + type,
                        "(binary, " + type + " or array<" + type + ">) -> double or array",
                        "The share of a KLL sketch's values that are at most each constant value.",
                        call -> lookUp(call, type, DataType.DOUBLE, kind.rank())));
    }

    private AggregateFunction sketch(CallSite call) {
        Arguments.expectOneOf(call.requireCount(1, 2), 0, kind.inputTypes());
        int k = size(call, DEFAULT_K);
        return AggregateFunction.of(DataType.BINARY, () -> new State(call.name(), k, false));
    }

    private AggregateFunction unionOfRows(CallSite call) {
        int k = size(Arguments.expect(call, 1, DataType.BINARY, DataType.INT), OF_FIRST);
        return AggregateFunction.of(DataType.BINARY, () -> new State(call.name(), k, true));
    }

    private static int size(CallSite call, int byDefault) {
        Arguments.expectOneOf(call, 1, List.of(DataType.INT));
        return call.count() == 2 ? Arguments.constantInRange(call, 1, MIN_K, MAX_K) : byDefault;
    }

    private ScalarFunction union(CallSite call) {
        call.requireCount(2, 2).cast(0, DataType.BINARY).cast(1, DataType.BINARY);
        return ScalarFunction.of(DataType.BINARY, row -> {
            S first = read(call.name(), Arguments.bytes(row, 0));
            first.merge(read(call.name(), Arguments.bytes(row, 1)));
            return kind.serialize().apply(first);
        });
    }

    private ScalarFunction describe(CallSite call, DataType resultType, Function<S, Object> property) {
        call.requireCount(1, 1).cast(0, DataType.BINARY);
        return ScalarFunction.of(resultType, row -> property.apply(read(call.name(), Arguments.bytes(row, 0))));
    }

    /** Binds a function of a sketch and a constant, or an array of constants. A null among those counts as 0, as in Spark. */
    private ScalarFunction lookUp(CallSite call, DataType from, DataType to, BiFunction<S, Number, Number> find) {
        boolean several = call.requireCount(2, 2).type(1) instanceof ArrayType;
        Object wanted = call.cast(0, DataType.BINARY)
                .cast(1, several ? ArrayType.of(from) : from)
                .constant(1);
        List<Number> numbers = (wanted instanceof List<?> list ? list : Collections.singletonList(wanted))
                .stream().map(each -> each == null ? (Number) 0 : (Number) each).toList();
        return ScalarFunction.of(several ? ArrayType.of(to) : to, row -> {
            S sketch = read(call.name(), Arguments.bytes(row, 0));
            if (sketch.isEmpty()) {
                throw new SinterException(
                        KLL_INVALID_INPUT_SKETCH_BUFFER,
                        call.name() + " got a sketch of no values. Test for that with kll_sketch_get_n_" + type + ".");
            }
            List<Number> found =
                    numbers.stream().map(number -> find.apply(sketch, number)).toList();
            return several ? found : found.get(0);
        });
    }

    private Number quantile(String function, S sketch, double rank) {
        if (!(rank >= 0 && rank <= 1)) {
            throw new SinterException(
                    KLL_SKETCH_INVALID_QUANTILE_RANGE, function + " got the rank " + rank + ". Give one from 0 to 1.");
        }
        return kind.quantile().apply(sketch, rank);
    }

    private S read(String function, byte[] bytes) {
        try {
            return kind.deserialize().apply(Memory.wrap(bytes));
        } catch (RuntimeException | AssertionError malformed) {
            throw new SinterException(
                    KLL_INVALID_INPUT_SKETCH_BUFFER,
                    function + " got bytes that are no KLL sketch of " + type + ". Pass what kll_sketch_agg_" + type
                            + " gives.",
                    malformed);
        }
    }

    private final class State implements AggregateState {
        private final String function;
        private final boolean ofSketches;
        private @Nullable S sketch;

        State(String function, int k, boolean ofSketches) {
            this.function = function;
            this.ofSketches = ofSketches;
            this.sketch = k == OF_FIRST ? null : kind.create().apply(k);
        }

        @Override
        public void add(Row row) {
            if (ofSketches) {
                unite(read(function, Arguments.bytes(row, 0)));
            } else {
                kind.update().accept(Objects.requireNonNull(sketch), row);
            }
        }

        private void unite(S other) {
            if (sketch == null) {
                sketch = kind.create().apply(other.getK());
            }
            sketch.merge(other);
        }

        @Override
        public byte[] serialize() {
            return sketch == null ? new byte[0] : kind.serialize().apply(sketch);
        }

        @Override
        public void merge(byte[] other) {
            if (other.length > 0) {
                unite(kind.deserialize().apply(Memory.wrap(other)));
            }
        }

        @Override
        public Object result() {
            return kind.serialize().apply(sketch == null ? kind.create().apply(DEFAULT_K) : sketch);
        }

        /** Its levels hold k values until it starts to sample, and then about three times as many. */
        @Override
        public long memoryBytes() {
            return 256 + (sketch == null ? 0 : (sketch.isEstimationMode() ? 3L : 1L) * sketch.getK() * Long.BYTES);
        }
    }
}
