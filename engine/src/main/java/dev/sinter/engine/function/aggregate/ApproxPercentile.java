package dev.sinter.engine.function.aggregate;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.aggregate.state.QuantileSummary;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.GrowingState;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.function.LongConsumer;

/** A percentile, or an array of them, whose rank is off by at most the count divided by the accuracy. */
public record ApproxPercentile(Fractions fractions, int accuracy) implements ObjectAggregate {
    @SqlFunction(
            name = {"percentile_approx", "approx_percentile"},
            signature =
                    "(number, time or interval, fraction double or array<double>, accuracy int = 10000) -> T or array<T>",
            doc = "A value near each constant fraction of the order. Its rank is off by at most count / accuracy.",
            aggregate = true)
    static Term bind(Invocation call) {
        Term value = AsDouble.argument(call.arity(2, 3), 0);
        Fractions fractions = Fractions.of(call, 1);
        ApproxPercentile function = new ApproxPercentile(fractions, call.count() == 3 ? accuracy(call) : 10_000);
        return AsDouble.restore(
                call,
                AggregateCall.of(call, function, fractions.resultType(value.type()), value),
                fractions.resultType(AsDouble.typeOf(call, 0)));
    }

    private static int accuracy(Invocation call) {
        Literal accuracy =
                Types.isIntegral(call.argument(2).type()) ? call.constant(2, DataType.BIGINT) : Literal.of(0L);
        if (accuracy.isNull() || accuracy.longValue() < 1 || accuracy.longValue() > Integer.MAX_VALUE) {
            throw call.mismatch(2, "an integer from 1 to " + Integer.MAX_VALUE);
        }
        return (int) accuracy.longValue();
    }

    @Override
    public String label() {
        return "percentile_approx";
    }

    @Override
    public AggregateFunction sharedState() {
        return new ApproxPercentile(new Fractions(Literal.of(0.0)), accuracy);
    }

    @Override
    public Class<QuantileSummary> stateClass() {
        return QuantileSummary.class;
    }

    @Override
    public GrowingState newState(LongConsumer reserve) {
        return new QuantileSummary(1.0 / accuracy, reserve);
    }

    @Override
    public void addPresent(Code code, Expr summary, List<Value> arguments) {
        code.run(summary, "add", AsDouble.of(arguments.get(0)));
    }

    @Override
    public Value result(Code code, Call call, Accumulator state) {
        Expr summary = objectOf(state);
        return Value.unless(
                code,
                Exprs.invoke(summary, "isEmpty"),
                call.type(),
                () -> fractions.read(code, call.type(), fraction -> Exprs.invoke(summary, "quantile", fraction)));
    }
}
