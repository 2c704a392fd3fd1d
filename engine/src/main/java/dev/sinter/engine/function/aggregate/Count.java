package dev.sinter.engine.function.aggregate;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.format.Need;
import dev.sinter.types.DataType;
import java.util.List;

/** The number of rows in which no argument is null. */
public enum Count implements AggregateFunction {
    INSTANCE;

    @Override
    public String label() {
        return "count";
    }

    @Override
    public int words() {
        return 1;
    }

    @Override
    public void add(Code code, Call call, Accumulator state, List<Value> arguments) {
        Expr anyNull = Exprs.FALSE;
        for (Value argument : arguments) {
            anyNull = code.let("isNull", Exprs.or(anyNull, argument.isNull()));
        }
        code.when(Exprs.not(anyNull), () -> state.addToWord(0, Exprs.constant(1L)));
    }

    @Override
    public void merge(Code code, Call call, Accumulator state, Accumulator later) {
        state.addToWord(0, later.word(0));
    }

    @Override
    public Value result(Code code, Call call, Accumulator state) {
        return state.load(DataType.BIGINT);
    }

    @Override
    public Need need(int argument, Need ofResult) {
        return Need.SHAPE;
    }
}
