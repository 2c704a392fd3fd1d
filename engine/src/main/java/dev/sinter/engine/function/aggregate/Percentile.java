package dev.sinter.engine.function.aggregate;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import java.util.List;

/**
 * An exact percentile of doubles or intervals, or an array of them. The arguments are the value and its frequency.
 *
 * @param fractions a double, or an array of them
 * @param discrete whether the result is always one of the values
 */
record Percentile(Literal fractions, boolean discrete, boolean ascending) implements AggregateFunction.Growing {
    @Override
    public String label() {
        return discrete ? "percentile_disc" : "percentile";
    }

    @Override
    public void add(Code code, Call call, Accumulator state, List<Value> arguments) {
        Value value = arguments.get(0);
        Value frequency = arguments.get(1);
        code.when(Exprs.not(Exprs.or(value.isNull(), frequency.isNull())), () -> {
            code.at(call.position());
            code.run(state.object("distribution"), "add", Exprs.convert(value.code(), double.class), frequency.code());
        });
    }

    @Override
    public void merge(Code code, Call call, Accumulator state, Accumulator later) {
        code.run(state.object("distribution"), "merge", later.object("distribution"));
    }

    @Override
    public Value result(Code code, Call call, Accumulator state) {
        Expr distribution = code.let("distribution", state.object("distribution"));
        return Value.unless(code, Exprs.invoke(distribution, "isEmpty"), call.type(), () -> {
            Value wanted = Value.of(code, fractions);
            if (!(call.type() instanceof ArrayType array)) {
                return read(code, distribution, wanted, call.type());
            }
            DataType type = array.elementType();
            Elements each = wanted.elements();
            return Value.array(each.map(type, fraction -> read(code, distribution, fraction, type)))
                    .withNull(code.let("isNull", Exprs.equal(each.length(), Exprs.constant(0))))
                    .lazily();
        });
    }

    private Value read(Code code, Expr distribution, Value fraction, DataType type) {
        Expr number = Exprs.invoke(
                distribution, discrete ? "discrete" : "interpolated", fraction.code(), Exprs.constant(ascending));
        return Value.of(code, type, Exprs.convert(number, Types.carrier(type)));
    }
}
