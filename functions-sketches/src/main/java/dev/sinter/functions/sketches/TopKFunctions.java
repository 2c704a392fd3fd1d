package dev.sinter.functions.sketches;

import static dev.sinter.ErrorCondition.APPROX_TOP_K_MAX_ITEMS_TRACKED_EXCEEDS_LIMIT;
import static dev.sinter.ErrorCondition.APPROX_TOP_K_MAX_ITEMS_TRACKED_LESS_THAN_K;
import static dev.sinter.ErrorCondition.APPROX_TOP_K_NON_POSITIVE_ARG;
import static dev.sinter.ErrorCondition.APPROX_TOP_K_NULL_ARG;
import static dev.sinter.ErrorCondition.APPROX_TOP_K_SKETCH_SIZE_NOT_MATCH;
import static dev.sinter.ErrorCondition.APPROX_TOP_K_SKETCH_TYPE_NOT_MATCH;

import dev.sinter.Row;
import dev.sinter.SinterException;
import dev.sinter.spi.function.AggregateFunction;
import dev.sinter.spi.function.AggregateState;
import dev.sinter.spi.function.CallSite;
import dev.sinter.spi.function.ProvidedFunction;
import dev.sinter.spi.function.ScalarFunction;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The functions that estimate the most frequent values. A state is a struct of a sketch, its size and its type. */
final class TopKFunctions {
    private static final int DEFAULT_K = 5;
    private static final int DEFAULT_TRACKED = 10_000;
    private static final int MAX_TRACKED = 1_000_000;

    /** The size of a union that takes it from its sketches. */
    private static final int OF_INPUT = 0;

    private static final int SKETCH = 0;
    private static final int TRACKED = 1;
    private static final int TYPE = 2;
    private static final int DDL = 3;

    private TopKFunctions() {}

    static List<ProvidedFunction> all() {
        return List.of(
                ProvidedFunction.aggregate(
                        "approx_top_k",
                        "(T, k int = 5, maxItemsTracked int = 10000) -> array<struct<item: T, count: bigint>>",
                        "The k most frequent values, null included, with estimates of their counts.",
                        TopKFunctions::topK),
                ProvidedFunction.aggregate(
                        "approx_top_k_accumulate",
                        "(T, maxItemsTracked int = 10000) -> state",
                        "A sketch of the most frequent values, to combine or to estimate from.",
                        TopKFunctions::accumulate),
                ProvidedFunction.aggregate(
                        "approx_top_k_combine",
                        "(state[, maxItemsTracked int]) -> state",
                        "The union of top-k sketches, which must have one size unless a size is given.",
                        TopKFunctions::combine),
                ProvidedFunction.scalar(
                        "approx_top_k_estimate",
                        "(state, k int = 5) -> array<struct<item: T, count: bigint>>",
                        "The k most frequent values of a top-k sketch, with estimates of their counts.",
                        TopKFunctions::estimate));
    }

    private static AggregateFunction topK(CallSite call) {
        ItemType type = itemType(call.requireCount(1, 3), call.type(0));
        int k = positive(call, 1, DEFAULT_K);
        int tracked = tracked(call, 2, DEFAULT_TRACKED);
        requireEnough(call.name(), tracked, k);
        return new Counting(type, tracked, topType(type), items -> items.top(k));
    }

    private static AggregateFunction accumulate(CallSite call) {
        ItemType type = itemType(call.requireCount(1, 2), call.type(0));
        int tracked = tracked(call, 1, DEFAULT_TRACKED);
        return new Counting(type, tracked, stateType(type), items -> state(items, tracked));
    }

    private static AggregateFunction combine(CallSite call) {
        ItemType type = typeInState(call.requireCount(1, 2));
        int tracked = tracked(call, 1, OF_INPUT);
        return AggregateFunction.of(stateType(type), () -> new Combining(type, tracked));
    }

    private static ScalarFunction estimate(CallSite call) {
        ItemType type = typeInState(call.requireCount(1, 2));
        int k = positive(call, 1, DEFAULT_K);
        return ScalarFunction.of(topType(type), row -> {
            Row state = (Row) Objects.requireNonNull(row.get(0));
            requireEnough(call.name(), state.getInt(TRACKED), k);
            return read(state, type).top(k);
        });
    }

    private static ItemType itemType(CallSite call, DataType type) {
        ItemType items = ItemType.of(type);
        if (items == null) {
            throw call.mismatch(0, "of booleans, numbers, dates, timestamps or strings");
        }
        return items;
    }

    private static ItemType typeInState(CallSite call) {
        if (!(call.type(0) instanceof StructType state)
                || state.size() != DDL + 1
                || !state.field(SKETCH).type().equals(DataType.BINARY)
                || !state.field(TRACKED).type().equals(DataType.INT)
                || !state.field(DDL).type().equals(DataType.STRING)) {
            throw call.mismatch(0, "what approx_top_k_accumulate gives");
        }
        return itemType(call, state.field(TYPE).type());
    }

    private static int positive(CallSite call, int index, int byDefault) {
        if (index >= call.count()) {
            return byDefault;
        }
        String problem = "Argument " + (index + 1) + " of " + call.name() + " is ";
        if (!(call.cast(index, DataType.INT).constant(index) instanceof Integer value)) {
            throw new SinterException(APPROX_TOP_K_NULL_ARG, problem + "null. Give a number above 0.");
        }
        if (value < 1) {
            throw new SinterException(APPROX_TOP_K_NON_POSITIVE_ARG, problem + value + ". Give a number above 0.");
        }
        return value;
    }

    private static int tracked(CallSite call, int index, int byDefault) {
        int tracked = positive(call, index, byDefault);
        if (tracked > MAX_TRACKED) {
            throw new SinterException(
                    APPROX_TOP_K_MAX_ITEMS_TRACKED_EXCEEDS_LIMIT,
                    call.name() + " cannot track " + tracked + " values. Ask for at most " + MAX_TRACKED + ".");
        }
        return tracked;
    }

    private static void requireEnough(String function, int tracked, int k) {
        if (tracked < k) {
            throw new SinterException(
                    APPROX_TOP_K_MAX_ITEMS_TRACKED_LESS_THAN_K,
                    function + " cannot give " + k + " values from a sketch that tracks " + tracked
                            + ". Lower k, or track more.");
        }
    }

    private static DataType topType(ItemType items) {
        return ArrayType.of(
                StructType.of(StructField.of("item", items.type()), StructField.of("count", DataType.BIGINT)));
    }

    /** The third field is always null: it carries the type to the functions that read the state. */
    private static DataType stateType(ItemType items) {
        return StructType.of(
                StructField.of("sketch", DataType.BINARY),
                StructField.of("maxItemsTracked", DataType.INT),
                StructField.of("itemDataType", items.type()),
                StructField.of("itemDataTypeDDL", DataType.STRING));
    }

    private static Object state(FrequentItems items, int tracked) {
        return Arrays.<@Nullable Object>asList(
                items.toBytes(), tracked, null, items.type().ddl());
    }

    /** A UNION can widen the type of a state, but not the bytes of its sketch, so those are read by the type that it names. */
    private static FrequentItems read(Row state, ItemType declared) {
        String ddl = String.valueOf(state.getString(DDL));
        ItemType type = ddl.equals(declared.ddl()) ? declared : ItemType.parse(ddl);
        if (type == null) {
            throw typeMismatch(ddl, declared.ddl());
        }
        return FrequentItems.read(type, Arguments.bytes(state, SKETCH));
    }

    private static SinterException typeMismatch(String first, String second) {
        return new SinterException(
                APPROX_TOP_K_SKETCH_TYPE_NOT_MATCH,
                "Top-k sketches of `" + first + "` and of `" + second
                        + "` do not go together. Cast the values before they are accumulated.");
    }

    /** An aggregate that counts the values of its first argument. */
    private record Counting(ItemType type, int tracked, DataType resultType, Function<FrequentItems, Object> finish)
            implements AggregateFunction {
        @Override
        public boolean countsNulls() {
            return true;
        }

        @Override
        public AggregateState newState() {
            FrequentItems items = new FrequentItems(type, tracked);
            return new AggregateState() {
                @Override
                public void add(Row row) {
                    items.add(row.get(0));
                }

                @Override
                public byte[] serialize() {
                    return items.toBytes();
                }

                @Override
                public void merge(byte[] other) {
                    items.merge(FrequentItems.read(type, other));
                }

                @Override
                public Object result() {
                    return finish.apply(items);
                }

                @Override
                public long memoryBytes() {
                    return items.memoryBytes();
                }
            };
        }
    }

    /** The union of states. Its bytes are its size, the length and the text of its type, and its sketch. */
    private static final class Combining implements AggregateState {
        private final ItemType declared;
        private final boolean sized;
        private int tracked;
        private @Nullable FrequentItems items;

        Combining(ItemType declared, int tracked) {
            this.declared = declared;
            this.sized = tracked != OF_INPUT;
            this.tracked = tracked;
        }

        @Override
        public void add(Row row) {
            Row state = (Row) Objects.requireNonNull(row.get(0));
            unite(read(state, declared), state.getInt(TRACKED));
        }

        private void unite(FrequentItems other, int otherTracked) {
            if (items == null) {
                tracked = sized ? tracked : otherTracked;
                items = new FrequentItems(other.type(), sized ? tracked : MAX_TRACKED);
            } else if (!sized && tracked != otherTracked) {
                throw new SinterException(
                        APPROX_TOP_K_SKETCH_SIZE_NOT_MATCH,
                        "The sketches track " + tracked + " and " + otherTracked
                                + " values. Give approx_top_k_combine the size of their union.");
            } else if (!items.type().type().equals(other.type().type())) {
                throw typeMismatch(items.type().ddl(), other.type().ddl());
            }
            items.merge(other);
        }

        @Override
        public byte[] serialize() {
            if (items == null) {
                return new byte[0];
            }
            byte[] ddl = items.type().ddl().getBytes(StandardCharsets.UTF_8);
            byte[] sketch = items.toBytes();
            return ByteBuffer.allocate(2 * Integer.BYTES + ddl.length + sketch.length)
                    .putInt(tracked)
                    .putInt(ddl.length)
                    .put(ddl)
                    .put(sketch)
                    .array();
        }

        @Override
        public void merge(byte[] other) {
            if (other.length == 0) {
                return;
            }
            ByteBuffer source = ByteBuffer.wrap(other);
            int otherTracked = source.getInt();
            int length = source.getInt();
            String ddl = new String(other, source.position(), length, StandardCharsets.UTF_8);
            ItemType type = ddl.equals(declared.ddl()) ? declared : Objects.requireNonNull(ItemType.parse(ddl));
            unite(
                    FrequentItems.read(type, Arrays.copyOfRange(other, source.position() + length, other.length)),
                    otherTracked);
        }

        @Override
        public Object result() {
            return items != null
                    ? state(items, tracked)
                    : state(
                            new FrequentItems(declared, sized ? tracked : MAX_TRACKED),
                            sized ? tracked : DEFAULT_TRACKED);
        }

        @Override
        public long memoryBytes() {
            return items == null ? 32 : items.memoryBytes();
        }
    }
}
