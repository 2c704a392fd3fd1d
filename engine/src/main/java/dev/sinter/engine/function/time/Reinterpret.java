package dev.sinter.engine.function.time;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import java.util.List;

/** Sees the number that holds a value as a value of another type: a date as its days, or microseconds as an interval. */
enum Reinterpret implements Lowering.Strict, Lowering.Cheap {
    INSTANCE;

    static Term as(DataType type, Term term) {
        return term.type().equals(type) ? term : new Call(INSTANCE, type, List.of(term), Call.NOWHERE);
    }

    @Override
    public String label() {
        return "reinterpret";
    }

    @Override
    public boolean isMonotone(Call call) {
        return Types.carrier(call.type()) == long.class;
    }

    @Override
    public Value apply(Code code, Call call, List<Value> arguments) {
        return Value.of(code, call.type(), Exprs.convert(arguments.get(0).carrier(code), Types.carrier(call.type())));
    }
}
