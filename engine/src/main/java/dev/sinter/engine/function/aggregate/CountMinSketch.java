package dev.sinter.engine.function.aggregate;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.aggregate.state.CountMinTable;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.GrowingState;
import dev.sinter.engine.runtime.Limits;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import java.util.function.LongConsumer;

/** A count-min sketch of integers, strings or binaries, as bytes. */
public record CountMinSketch(int depth, int width, int seed) implements ObjectAggregate {
    @SqlFunction(
            name = "count_min_sketch",
            signature = "(integer, string or binary, epsilon double, confidence double, seed int) -> binary",
            doc = "A count-min sketch of the values, in the format of Spark's CountMinSketch.",
            parameters = {"column", "epsilon", "confidence", "seed"},
            aggregate = true)
    static Term bind(Invocation call) {
        DataType type = call.arity(4).argument(0).type();
        boolean isInteger = Types.isIntegral(type) || Types.isVoid(type);
        if (!isInteger && !type.equals(DataType.STRING) && !type.equals(DataType.BINARY)) {
            throw call.mismatch(0, "an integer, a string or a binary");
        }
        double width = Math.ceil(2 / positive(call, 1, Double.POSITIVE_INFINITY, "a double above 0"));
        double depth = Math.ceil(-Math.log1p(-positive(call, 2, 1, "a double between 0 and 1")) / Math.log(2));
        DataType seedType = call.argument(3).type();
        if (!(seedType.equals(DataType.INT) || seedType.equals(DataType.BIGINT))
                || call.constant(3, seedType).isNull()) {
            throw call.mismatch(3, "an int or a bigint");
        }
        Limits.checkBytes((long) (width * depth * Long.BYTES));
        CountMinSketch function = new CountMinSketch(
                (int) depth, (int) width, (int) call.constant(3, seedType).longValue());
        return AggregateCall.of(call, function, DataType.BINARY, call.argument(0, isInteger ? DataType.BIGINT : type));
    }

    private static double positive(Invocation call, int index, double limit, String expected) {
        if (call.argument(index).type().equals(DataType.DOUBLE)) {
            Literal given = call.constant(index, DataType.DOUBLE);
            if (!given.isNull() && (double) given.value() > 0 && (double) given.value() < limit) {
                return (double) given.value();
            }
        }
        throw call.mismatch(index, expected + ", such as 0.5D");
    }

    @Override
    public String label() {
        return "count_min_sketch";
    }

    @Override
    public Class<CountMinTable> stateClass() {
        return CountMinTable.class;
    }

    @Override
    public GrowingState newState(LongConsumer reserve) {
        return new CountMinTable(depth, width, seed, reserve);
    }

    @Override
    public Value result(Code code, Call call, Accumulator state) {
        return Value.of(
                code,
                DataType.BINARY,
                Exprs.invoke(objectOf(state), "toBinary", code.state().slice()));
    }
}
