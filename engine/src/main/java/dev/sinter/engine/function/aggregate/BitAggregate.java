package dev.sinter.engine.function.aggregate;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Operator;
import java.util.List;

/** The integers combined bit by bit. The state is whether there is one yet, and then the bits. */
record BitAggregate(String label, Operator operator) implements AggregateFunction {
    @Override
    public int words() {
        return 2;
    }

    @Override
    public void add(Code code, Call call, Accumulator state, List<Value> arguments) {
        Value value = arguments.get(0);
        code.when(Exprs.not(value.isNull()), () -> {
            Expr bits = Exprs.convert(value.code(), long.class);
            state.setWord(1, Exprs.choose(state.isZero(0), bits, Exprs.binary(state.word(1), operator, bits)));
            state.setWord(0, Exprs.constant(1L));
        });
    }

    @Override
    public void merge(Code code, Call call, Accumulator state, Accumulator later) {
        add(code, call, state, List.of(result(code, call, later)));
    }

    @Override
    public Value result(Code code, Call call, Accumulator state) {
        return state.loadNullable(call.type());
    }
}
