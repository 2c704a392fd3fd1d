package dev.sinter.engine.function.aggregate;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.aggregate.state.FloatVector;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.GrowingState;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.function.LongConsumer;

/** The sum or the mean of arrays of floats, element by element. */
public record VectorSum(boolean mean) implements ObjectAggregate {
    @SqlFunction(
            name = {"vector_sum", "vector_avg"},
            signature = "(array<float>) -> array<float>",
            doc =
                    "The sum or the mean of vectors of one size, element by element. A vector that holds a null is left out.",
            aggregate = true)
    static Term bind(Invocation call) {
        Term vector = call.arity(1).argument(0);
        if (!vector.type().equals(ArrayType.of(DataType.FLOAT))) {
            throw call.mismatch(0, "array<float>");
        }
        return AggregateCall.of(call, new VectorSum(call.name().equals("vector_avg")), vector.type(), vector);
    }

    @Override
    public String label() {
        return mean ? "vector_avg" : "vector_sum";
    }

    @Override
    public Class<FloatVector> stateClass() {
        return FloatVector.class;
    }

    @Override
    public GrowingState newState(LongConsumer reserve) {
        return new FloatVector(mean, reserve);
    }

    @Override
    public void addPresent(Code code, Expr total, List<Value> arguments) {
        Elements vector = arguments.get(0).elements();
        code.block(skipped -> {
            vector.forEach(code, (element, index, exit) -> code.leaveIf(element.isNull(), skipped));
            code.run(total, "start", vector.length());
            vector.forEach(code, (element, index, exit) -> code.run(total, "add", index, element.code()));
        });
    }

    @Override
    public Value result(Code code, Call call, Accumulator state) {
        Expr total = objectOf(state);
        Elements components = Elements.of(
                DataType.FLOAT,
                code.let("length", Exprs.invoke(total, "size")),
                index -> Value.of(code, DataType.FLOAT, Exprs.invoke(total, "get", index)));
        return Value.array(components).withNull(code.let("isNull", Exprs.invoke(total, "isEmpty")));
    }
}
