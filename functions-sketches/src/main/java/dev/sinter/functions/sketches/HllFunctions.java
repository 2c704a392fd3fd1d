package dev.sinter.functions.sketches;

import static dev.sinter.ErrorCondition.HLL_INVALID_INPUT_SKETCH_BUFFER;
import static dev.sinter.ErrorCondition.HLL_INVALID_LG_K;
import static dev.sinter.ErrorCondition.HLL_K_MUST_BE_CONSTANT;
import static dev.sinter.ErrorCondition.HLL_UNION_DIFFERENT_LG_K;

import dev.sinter.Row;
import dev.sinter.SinterException;
import dev.sinter.functions.sketches.shaded.hll.HllSketch;
import dev.sinter.functions.sketches.shaded.hll.TgtHllType;
import dev.sinter.functions.sketches.shaded.hll.Union;
import dev.sinter.functions.sketches.shaded.memory.Memory;
import dev.sinter.spi.function.AggregateFunction;
import dev.sinter.spi.function.AggregateState;
import dev.sinter.spi.function.CallSite;
import dev.sinter.spi.function.ProvidedFunction;
import dev.sinter.spi.function.ScalarFunction;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The functions of HyperLogLog sketches, which count distinct values and can be united. */
final class HllFunctions {
    private static final int DEFAULT_LG_K = 12;
    private static final int MIN_LG_K = 4;
    private static final int MAX_LG_K = 21;

    private HllFunctions() {}

    static List<ProvidedFunction> all() {
        return List.of(
                ProvidedFunction.aggregate(
                        "hll_sketch_agg",
                        "(int, bigint, string or binary, lgConfigK int = 12) -> binary",
                        "An HLL sketch of the values, with 2^lgConfigK buckets.",
                        HllFunctions::sketch),
                ProvidedFunction.aggregate(
                        "hll_union_agg",
                        "(binary, allowDifferentLgConfigK boolean = false) -> binary",
                        "The union of HLL sketches.",
                        HllFunctions::unionOfRows),
                ProvidedFunction.scalar(
                        "hll_union",
                        "(binary, binary, allowDifferentLgConfigK boolean = false) -> binary",
                        "The union of two HLL sketches.",
                        HllFunctions::union),
                ProvidedFunction.scalar(
                        "hll_sketch_estimate",
                        "(binary) -> bigint",
                        "The number of distinct values that an HLL sketch estimates.",
                        HllFunctions::estimate));
    }

    private static AggregateFunction sketch(CallSite call) {
        Arguments.expectOneOf(
                call.requireCount(1, 2), 0, List.of(DataType.INT, DataType.BIGINT, DataType.STRING, DataType.BINARY));
        int lgK = call.count() == 2 ? lgK(call) : DEFAULT_LG_K;
        boolean ofBytes = call.type(0).equals(DataType.STRING) || call.type(0).equals(DataType.BINARY);
        call.cast(0, ofBytes ? DataType.BINARY : DataType.BIGINT);
        return AggregateFunction.of(DataType.BINARY, () -> new State(call.name(), new Union(lgK), false) {
            @Override
            public void add(Row row) {
                if (ofBytes) {
                    union().update(Arguments.bytes(row, 0));
                } else {
                    union().update(row.getLong(0));
                }
            }
        });
    }

    private static int lgK(CallSite call) {
        Arguments.expectOneOf(call, 1, List.of(DataType.INT));
        if (!call.isConstant(1)) {
            throw new SinterException(
                    HLL_K_MUST_BE_CONSTANT, "The lgConfigK of " + call.name() + " cannot vary. Give a constant.");
        }
        if (!(call.constant(1) instanceof Integer lgK) || lgK < MIN_LG_K || lgK > MAX_LG_K) {
            throw new SinterException(
                    HLL_INVALID_LG_K,
                    call.name() + " got the lgConfigK " + call.constant(1) + ". Give one from " + MIN_LG_K + " to "
                            + MAX_LG_K + ".");
        }
        return lgK;
    }

    private static AggregateFunction unionOfRows(CallSite call) {
        Arguments.expect(call, 1, DataType.BINARY, DataType.BOOLEAN);
        boolean allowsDifferent = call.count() == 2 && Boolean.TRUE.equals(call.constant(1));
        return new AggregateFunction() {
            @Override
            public DataType resultType() {
                return DataType.BINARY;
            }

            /** A null flag means false, and does not rule its row out. */
            @Override
            public boolean countsNulls() {
                return true;
            }

            @Override
            public AggregateState newState() {
                return new State(call.name(), null, allowsDifferent);
            }
        };
    }

    private static ScalarFunction union(CallSite call) {
        Arguments.expect(call, 2, DataType.BINARY, DataType.BINARY, DataType.BOOLEAN);
        return ScalarFunction.of(DataType.BINARY, row -> {
            HllSketch first = read(call.name(), Arguments.bytes(row, 0));
            HllSketch second = read(call.name(), Arguments.bytes(row, 1));
            if (row.size() < 3 || !row.getBoolean(2)) {
                requireSameSize(call.name(), first.getLgConfigK(), second.getLgConfigK());
            }
            Union union = new Union(Math.min(first.getLgConfigK(), second.getLgConfigK()));
            union.update(first);
            union.update(second);
            return union.getResult(TgtHllType.HLL_8).toUpdatableByteArray();
        });
    }

    private static ScalarFunction estimate(CallSite call) {
        Arguments.expect(call, 1, DataType.BINARY);
        return ScalarFunction.of(
                DataType.BIGINT,
                row -> Math.round(read(call.name(), Arguments.bytes(row, 0)).getEstimate()));
    }

    private static HllSketch read(String function, byte[] bytes) {
        try {
            return HllSketch.heapify(Memory.wrap(bytes));
        } catch (RuntimeException | AssertionError malformed) {
            throw new SinterException(
                    HLL_INVALID_INPUT_SKETCH_BUFFER,
                    function + " got bytes that are no HLL sketch. Pass what hll_sketch_agg gives.",
                    malformed);
        }
    }

    private static void requireSameSize(String function, int first, int second) {
        if (first != second) {
            throw new SinterException(
                    HLL_UNION_DIFFERENT_LG_K,
                    function + " got sketches with the lgConfigK " + first + " and " + second
                            + ". Pass true as the last argument to unite them at the lower precision.");
        }
    }

    /** The union of sketches. Without a size of its own, it takes that of the first. */
    private static class State implements AggregateState {
        private final String function;
        private final boolean allowsDifferent;
        private @Nullable Union union;

        State(String function, @Nullable Union union, boolean allowsDifferent) {
            this.function = function;
            this.union = union;
            this.allowsDifferent = allowsDifferent;
        }

        Union union() {
            return Objects.requireNonNull(union);
        }

        @Override
        public void add(Row row) {
            if (!row.isNull(0)) {
                unite(read(function, Arguments.bytes(row, 0)));
            }
        }

        private void unite(HllSketch sketch) {
            if (union == null) {
                union = new Union(sketch.getLgConfigK());
            } else if (!allowsDifferent) {
                requireSameSize(function, union.getLgConfigK(), sketch.getLgConfigK());
            }
            union.update(sketch);
        }

        @Override
        public byte[] serialize() {
            return union == null ? new byte[0] : union.toUpdatableByteArray();
        }

        @Override
        public void merge(byte[] other) {
            if (other.length > 0) {
                unite(read(function, other));
            }
        }

        @Override
        public Object result() {
            return (union == null ? new Union(DEFAULT_LG_K) : union)
                    .getResult(TgtHllType.HLL_8)
                    .toUpdatableByteArray();
        }

        @Override
        public long memoryBytes() {
            return 128L + (union == null ? 0 : union.getUpdatableSerializationBytes());
        }
    }
}
