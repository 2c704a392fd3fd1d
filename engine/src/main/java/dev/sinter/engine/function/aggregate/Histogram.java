package dev.sinter.engine.function.aggregate;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.aggregate.state.StreamingHistogram;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.GrowingState;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.function.LongConsumer;

/** An approximate histogram, as an array of the centers and heights of its bins. */
public record Histogram(int bins) implements ObjectAggregate {
    @SqlFunction(
            name = "histogram_numeric",
            signature = "(number, time or interval, bins int) -> array<struct<x: T, y: double>>",
            doc =
                    "The centers and heights of at most so many bins of unequal widths. They depend on the order of the rows.",
            aggregate = true)
    static Term bind(Invocation call) {
        Term value = AsDouble.argument(call.arity(2), 0);
        Literal bins = call.constant(1, DataType.INT);
        if (bins.isNull() || bins.intValue() < 2) {
            throw call.mismatch(1, "at least 2");
        }
        return AsDouble.restore(
                call,
                AggregateCall.of(call, new Histogram(bins.intValue()), binsOf(value.type()), value),
                binsOf(AsDouble.typeOf(call, 0)));
    }

    private static DataType binsOf(DataType center) {
        return ArrayType.of(StructType.of(StructField.of("x", center), StructField.of("y", DataType.DOUBLE)));
    }

    @Override
    public String label() {
        return "histogram_numeric";
    }

    @Override
    public Class<StreamingHistogram> stateClass() {
        return StreamingHistogram.class;
    }

    @Override
    public GrowingState newState(LongConsumer reserve) {
        return new StreamingHistogram(bins, reserve);
    }

    @Override
    public void addPresent(Code code, Expr histogram, List<Value> arguments) {
        code.run(histogram, "add", AsDouble.of(arguments.get(0)));
    }

    @Override
    public Value result(Code code, Call call, Accumulator state) {
        Expr histogram = objectOf(state);
        StructType bin = (StructType) Types.elementOf(call.type());
        Expr size = code.let("length", Exprs.invoke(histogram, "size"));
        Elements all = Elements.of(
                bin,
                size,
                index -> Value.struct(
                        bin,
                        field -> AsDouble.toValue(
                                code,
                                bin.field(field).type(),
                                Exprs.invoke(histogram, field == 0 ? "center" : "height", index))));
        return Value.array(all)
                .withNull(code.let("isNull", Exprs.equal(size, Exprs.constant(0))))
                .lazily();
    }
}
