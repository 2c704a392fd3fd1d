package dev.sinter.engine.function.window;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.decimal.WideDecimals;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.term.Call;
import dev.sinter.spi.code.Expr;
import java.util.List;

/**
 * Adds a frame's offset to a wide decimal of the same type. SQL's sum would drop digits to make room for a carry; this
 * one is only compared, so it keeps them all and may exceed the type's precision.
 */
public enum WideBound implements Lowering.Strict, Lowering.Cheap {
    INSTANCE;

    @Override
    public String label() {
        return "+";
    }

    @Override
    public Value apply(Code code, Call call, List<Value> arguments) {
        Expr sum = Exprs.call(
                WideBound.class,
                "saturatedSum",
                arguments.get(0).code(),
                arguments.get(1).code(),
                code.state().wide());
        return Value.of(code, call.type(), sum);
    }

    public static Int128 saturatedSum(Int128 key, Int128 offset, Int128 result) {
        long high = WideDecimals.sum(key, offset, result).high();
        boolean wrapped = ((key.high() ^ high) & (offset.high() ^ high)) < 0;
        return wrapped ? result.set(key.high() < 0 ? Long.MIN_VALUE : Long.MAX_VALUE, 0) : result;
    }
}
