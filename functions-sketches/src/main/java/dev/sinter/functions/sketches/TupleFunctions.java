package dev.sinter.functions.sketches;

import static dev.sinter.ErrorCondition.TUPLE_INVALID_INPUT_SKETCH_BUFFER;
import static dev.sinter.ErrorCondition.TUPLE_INVALID_INPUT_SKETCH_BUFFER_FAMILY;

import dev.sinter.Row;
import dev.sinter.SinterException;
import dev.sinter.functions.sketches.shaded.common.Family;
import dev.sinter.functions.sketches.shaded.tuple.AnotB;
import dev.sinter.functions.sketches.shaded.tuple.Intersection;
import dev.sinter.functions.sketches.shaded.tuple.Sketch;
import dev.sinter.functions.sketches.shaded.tuple.Sketches;
import dev.sinter.functions.sketches.shaded.tuple.Summary;
import dev.sinter.functions.sketches.shaded.tuple.TupleSketchIterator;
import dev.sinter.functions.sketches.shaded.tuple.Union;
import dev.sinter.spi.function.AggregateFunction;
import dev.sinter.spi.function.AggregateState;
import dev.sinter.spi.function.CallSite;
import dev.sinter.spi.function.ProvidedFunction;
import dev.sinter.spi.function.ScalarFunction;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The functions of Tuple sketches, which are Theta sketches with a summary for each key, for one type of summary. */
final class TupleFunctions<S extends Summary> {
    /** Roughly what a key's hash and summary take in a table that is half full. */
    private static final long ENTRY_BYTES = 48;

    private static final String OPTIONS = "lgNomEntries int = 12, mode string = 'sum') -> binary";
    private static final String MODE = "mode string = 'sum') -> ";

    private final Summaries<S> summaries;

    TupleFunctions(Summaries<S> summaries) {
        this.summaries = summaries;
    }

    List<ProvidedFunction> all() {
        List<ProvidedFunction> functions = new ArrayList<>(List.of(
                ProvidedFunction.aggregate(
                                name("sketch_agg"),
                                "(key " + Keys.TYPES + ", summary " + summaries.type() + ", " + OPTIONS,
                                "A Tuple sketch of the keys. The mode combines a key's summaries: sum, min, max or alwaysone.",
                                this::sketch)
                        .withParameters("key", "summary", "lgNomEntries=12", "mode='sum'"),
                ProvidedFunction.aggregate(
                                name("union_agg"),
                                "(child binary, " + OPTIONS,
                                "The union of Tuple sketches.",
                                this::unionOfRows)
                        .withParameters("child", "lgNomEntries=12", "mode='sum'"),
                ProvidedFunction.aggregate(
                        name("intersection_agg"),
                        "(binary, " + MODE + "binary",
                        "The intersection of Tuple sketches; an empty one if there are none.",
                        this::intersectionOfRows),
                ProvidedFunction.scalar(
                        name("sketch_estimate"),
                        "(binary) -> double",
                        "The number of distinct keys that a Tuple sketch estimates.",
                        call -> measure(call, Sketch::getEstimate)),
                ProvidedFunction.scalar(
                        name("sketch_theta"),
                        "(binary) -> double",
                        "The share of the distinct keys that a Tuple sketch keeps.",
                        call -> measure(call, Sketch::getTheta)),
                ProvidedFunction.scalar(
                        name("sketch_summary"),
                        "(binary, " + MODE + summaries.totalType(),
                        "The summaries that a Tuple sketch keeps, combined by the mode.",
                        this::total)));
        functions.addAll(setOperations(false));
        functions.addAll(setOperations(true));
        return functions;
    }

    private List<ProvidedFunction> setOperations(boolean withTheta) {
        String infix = withTheta ? "_theta" : "";
        String both = withTheta ? "a Tuple sketch and a Theta sketch." : "two Tuple sketches.";
        return List.of(
                ProvidedFunction.scalar(
                                name("union" + infix),
                                "(first binary, second binary, " + OPTIONS,
                                "The union of " + both,
                                call -> union(call, withTheta))
                        .withParameters("first", "second", "lgNomEntries=12", "mode='sum'"),
                ProvidedFunction.scalar(
                        name("intersection" + infix),
                        "(binary, binary, " + MODE + "binary",
                        "The intersection of " + both,
                        call -> intersection(call, withTheta)),
                ProvidedFunction.scalar(
                        name("difference" + infix),
                        "(binary, binary) -> binary",
                        "What the first has and the second lacks, of " + both,
                        call -> difference(call, withTheta)));
    }

    private String name(String operation) {
        return "tuple_" + operation + "_" + summaries.suffix();
    }

    private AggregateFunction sketch(CallSite call) {
        Function<Row, Object> keys = Keys.reader(call.requireCount(2, 4));
        castFrom(call, 1, summaries.type(), DataType.INT, DataType.STRING);
        int lgEntries = lgEntries(call, 2);
        SummaryMode mode = SummaryMode.of(call, 3);
        return AggregateFunction.of(DataType.BINARY, () -> new SketchState(keys, lgEntries, mode));
    }

    private AggregateFunction unionOfRows(CallSite call) {
        castFrom(call.requireCount(1, 3), 0, DataType.BINARY, DataType.INT, DataType.STRING);
        int lgEntries = lgEntries(call, 1);
        SummaryMode mode = SummaryMode.of(call, 2);
        return AggregateFunction.of(DataType.BINARY, () -> new UnionState(call.name(), lgEntries, mode));
    }

    private AggregateFunction intersectionOfRows(CallSite call) {
        castFrom(call.requireCount(1, 2), 0, DataType.BINARY, DataType.STRING);
        SummaryMode mode = SummaryMode.of(call, 1);
        return AggregateFunction.of(DataType.BINARY, () -> new IntersectionState(call.name(), mode));
    }

    private static void castFrom(CallSite call, int first, DataType... types) {
        for (int i = first; i < call.count(); i++) {
            call.cast(i, types[i - first]);
        }
    }

    private static int lgEntries(CallSite call, int index) {
        return index < call.count()
                ? Arguments.constantInRange(call, index, ThetaFunctions.MIN_LG_ENTRIES, ThetaFunctions.MAX_LG_ENTRIES)
                : ThetaFunctions.DEFAULT_LG_ENTRIES;
    }

    private ScalarFunction measure(CallSite call, Function<Sketch<S>, Double> measure) {
        Arguments.expect(call, 1, DataType.BINARY);
        return ScalarFunction.of(DataType.DOUBLE, row -> measure.apply(read(call.name(), row, 0)));
    }

    private ScalarFunction total(CallSite call) {
        SummaryMode mode = SummaryMode.of(Arguments.expect(call, 1, DataType.BINARY, DataType.STRING), 1);
        return ScalarFunction.of(summaries.totalType(), row -> {
            List<S> kept = new ArrayList<>();
            for (TupleSketchIterator<S> entries = read(call.name(), row, 0).iterator(); entries.next(); ) {
                kept.add(entries.getSummary());
            }
            return summaries.total(kept, mode);
        });
    }

    private ScalarFunction union(CallSite call, boolean withTheta) {
        Arguments.expect(call, 2, DataType.BINARY, DataType.BINARY, DataType.INT, DataType.STRING);
        int lgEntries = lgEntries(call, 2);
        SummaryMode mode = SummaryMode.of(call, 3);
        return ScalarFunction.of(DataType.BINARY, row -> {
            Union<S> union = newUnion(lgEntries, mode);
            union.union(read(call.name(), row, 0));
            if (withTheta) {
                union.union(ThetaFunctions.read(call.name(), Arguments.bytes(row, 1)), summaries.identity(mode));
            } else {
                union.union(read(call.name(), row, 1));
            }
            return union.getResult().toByteArray();
        });
    }

    private ScalarFunction intersection(CallSite call, boolean withTheta) {
        SummaryMode mode =
                SummaryMode.of(Arguments.expect(call, 2, DataType.BINARY, DataType.BINARY, DataType.STRING), 2);
        return ScalarFunction.of(DataType.BINARY, row -> {
            Intersection<S> intersection = new Intersection<>(summaries.operations(mode));
            intersection.intersect(read(call.name(), row, 0));
            if (withTheta) {
                intersection.intersect(
                        ThetaFunctions.read(call.name(), Arguments.bytes(row, 1)), summaries.identity(mode));
            } else {
                intersection.intersect(read(call.name(), row, 1));
            }
            return intersection.getResult().toByteArray();
        });
    }

    private ScalarFunction difference(CallSite call, boolean withTheta) {
        Arguments.expect(call, 2, DataType.BINARY, DataType.BINARY);
        return ScalarFunction.of(DataType.BINARY, row -> {
            Sketch<S> first = read(call.name(), row, 0);
            Sketch<S> rest = withTheta
                    ? AnotB.aNotB(first, ThetaFunctions.read(call.name(), Arguments.bytes(row, 1)))
                    : AnotB.aNotB(first, read(call.name(), row, 1));
            return rest.toByteArray();
        });
    }

    private Union<S> newUnion(int lgEntries, SummaryMode mode) {
        return new Union<>(1 << lgEntries, summaries.operations(mode));
    }

    private Sketch<S> read(String function, Row row, int index) {
        byte[] bytes = Arguments.bytes(row, index);
        if (Preambles.isOtherThan(Family.TUPLE, bytes)) {
            throw new SinterException(
                    TUPLE_INVALID_INPUT_SKETCH_BUFFER_FAMILY,
                    "Argument " + (index + 1) + " of " + function + " is another kind of sketch. Pass what "
                            + name("sketch_agg") + " gives.");
        }
        try {
            return deserialize(bytes);
        } catch (RuntimeException | AssertionError malformed) {
            throw new SinterException(
                    TUPLE_INVALID_INPUT_SKETCH_BUFFER,
                    function + " got bytes that are no Tuple sketch of " + summaries.type() + " summaries. Pass what "
                            + name("sketch_agg") + " gives.",
                    malformed);
        }
    }

    private Sketch<S> deserialize(byte[] bytes) {
        return Sketches.heapifySketch(Preambles.withCheckedCount(bytes), summaries.deserializer());
    }

    private final class UnionState implements AggregateState {
        private final String function;
        private final Union<S> union;
        private final long maxEntries;
        private long entries;

        UnionState(String function, int lgEntries, SummaryMode mode) {
            this.function = function;
            this.union = newUnion(lgEntries, mode);
            this.maxEntries = 2L << lgEntries;
        }

        @Override
        public void add(Row row) {
            unite(read(function, row, 0));
        }

        void unite(Sketch<S> sketch) {
            union.union(sketch);
            entries = Math.min(maxEntries, entries + sketch.getRetainedEntries());
        }

        @Override
        public byte[] serialize() {
            return union.getResult().toByteArray();
        }

        @Override
        public void merge(byte[] other) {
            unite(deserialize(other));
        }

        @Override
        public Object result() {
            return serialize();
        }

        @Override
        public long memoryBytes() {
            return 1024 + entries * ENTRY_BYTES;
        }
    }

    /** Only a sketch takes in keys, and only a union takes in sketches, so this keeps both. */
    private final class SketchState implements AggregateState {
        private final Function<Row, Object> keys;
        private final int lgEntries;
        private final SummaryMode mode;
        private final Updater<S> added;
        private @Nullable UnionState merged;

        SketchState(Function<Row, Object> keys, int lgEntries, SummaryMode mode) {
            this.keys = keys;
            this.lgEntries = lgEntries;
            this.mode = mode;
            this.added = summaries.newUpdater(lgEntries, mode);
        }

        @Override
        public void add(Row row) {
            added.update().accept(keys.apply(row), row);
        }

        @Override
        public byte[] serialize() {
            if (merged == null) {
                return added.sketch().compact().toByteArray();
            }
            return newUnion(lgEntries, mode)
                    .union(added.sketch(), merged.union.getResult())
                    .toByteArray();
        }

        @Override
        public void merge(byte[] other) {
            if (merged == null) {
                merged = new UnionState(name("sketch_agg"), lgEntries, mode);
            }
            merged.merge(other);
        }

        @Override
        public Object result() {
            return serialize();
        }

        @Override
        public long memoryBytes() {
            return 1024
                    + added.sketch().getRetainedEntries() * ENTRY_BYTES
                    + (merged == null ? 0 : merged.memoryBytes());
        }
    }

    private final class IntersectionState implements AggregateState {
        private final String function;
        private final Intersection<S> intersection;

        /** The intersection is no larger than its first sketch. */
        private long firstEntries;

        IntersectionState(String function, SummaryMode mode) {
            this.function = function;
            this.intersection = new Intersection<>(summaries.operations(mode));
        }

        @Override
        public void add(Row row) {
            intersect(read(function, row, 0));
        }

        private void intersect(Sketch<S> sketch) {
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
                intersect(deserialize(other));
            }
        }

        @Override
        public Object result() {
            return intersection.hasResult()
                    ? serialize()
                    : Sketches.createEmptySketch().toByteArray();
        }

        @Override
        public long memoryBytes() {
            return 512 + firstEntries * ENTRY_BYTES;
        }
    }
}
