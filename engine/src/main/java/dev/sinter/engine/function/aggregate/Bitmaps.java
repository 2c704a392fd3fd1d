package dev.sinter.engine.function.aggregate;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.aggregate.state.Bitmap;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.GrowingState;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;
import java.util.Locale;
import java.util.function.LongConsumer;

/** The functions that count distinct integers exactly, by a bitmap for each bucket of 32,768 of them. */
public enum Bitmaps implements ObjectAggregate {
    BITMAP_CONSTRUCT_AGG,
    BITMAP_OR_AGG,
    BITMAP_AND_AGG;

    @SqlFunction(
            name = "bitmap_bucket_number",
            signature = "(bigint) -> bigint",
            doc = "The bucket of 32,768 integers that holds a value.")
    public static long bucketNumber(long value) {
        return value > 0 ? (value - 1) / Bitmap.BITS + 1 : value / Bitmap.BITS;
    }

    @SqlFunction(
            name = "bitmap_bit_position",
            signature = "(bigint) -> bigint",
            doc = "The position of a value within its bucket, from 0 to 32,767.")
    public static long bitPosition(long value) {
        return (value > 0 ? value - 1 : -value) % Bitmap.BITS;
    }

    @SqlFunction(name = "bitmap_count", signature = "(binary) -> bigint", doc = "The number of bits that are set.")
    static Term count(Invocation call) {
        return call.apply(call.method(Bitmaps.class, "cardinality"), DataType.BIGINT, bitmap(call));
    }

    public static long cardinality(Slice bitmap) {
        long count = 0;
        for (int at = 0; at < bitmap.length(); at += Long.BYTES) {
            count += Long.bitCount(bitmap.wordAt(at));
        }
        return count;
    }

    @SqlFunction(
            name = "bitmap_construct_agg",
            signature = "(position bigint) -> binary",
            doc = "A bitmap of 4,096 bytes with a bit set for each position.",
            aggregate = true)
    static Term construct(Invocation call) {
        return AggregateCall.of(
                call, BITMAP_CONSTRUCT_AGG, DataType.BINARY, call.arity(1).argument(0, DataType.BIGINT));
    }

    @SqlFunction(
            name = {"bitmap_or_agg", "bitmap_and_agg"},
            signature = "(binary) -> binary",
            doc = "The union or the intersection of bitmaps, in 4,096 bytes.",
            aggregate = true)
    static Term combine(Invocation call) {
        return AggregateCall.of(call, valueOf(call.name().toUpperCase(Locale.ROOT)), DataType.BINARY, bitmap(call));
    }

    private static Term bitmap(Invocation call) {
        if (!call.arity(1).argument(0).type().equals(DataType.BINARY)) {
            throw call.mismatch(0, "a binary");
        }
        return call.argument(0);
    }

    @Override
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public Class<Bitmap> stateClass() {
        return Bitmap.class;
    }

    @Override
    public GrowingState newState(LongConsumer reserve) {
        return new Bitmap(this == BITMAP_AND_AGG, reserve);
    }

    @Override
    public Value result(Code code, Call call, Accumulator state) {
        return Value.of(
                code,
                DataType.BINARY,
                Exprs.invoke(objectOf(state), "toBinary", code.state().slice()));
    }
}
