package dev.sinter.engine.function.math;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.MethodCall;
import dev.sinter.engine.function.decimal.Decimals;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.DecimalType;
import java.util.List;

/** Calls a method that gives an unscaled value of any size in an {@code Int128}, and fits that to the call's type. */
record WideOperation(MethodCall method, OnFailure onOverflow) implements Lowering.Strict {
    private static final DecimalType WIDEST = DecimalType.of(DecimalType.MAX_PRECISION, 0);

    /** Returns an unscaled value, in a long or an {@code Int128}, as a value of the call's type. */
    static Value fit(Code code, Call call, Expr unscaled, OnFailure onOverflow) {
        Expr value = code.let("unscaled", unscaled);
        Expr isNull = Exprs.FALSE;
        if (onOverflow != OnFailure.IGNORE) {
            DecimalType type = (DecimalType) call.type();
            Expr precision = Exprs.constant(type.precision());
            Expr exceeds = Exprs.call(Decimals.class, "exceeds", value, precision);
            if (onOverflow == OnFailure.NULL) {
                isNull = code.let("isNull", exceeds);
            } else {
                Expr error = Exprs.call(Decimals.class, "outOfRange", precision, Exprs.constant(type.scale()));
                code.when(exceeds, () -> code.raise(call.position(), error));
            }
        }
        Class<?> carrier = Types.carrier(call.type());
        if (value.type() != carrier) {
            value = carrier == long.class
                    ? Exprs.invoke(value, "low")
                    : Exprs.invoke(code.state().wide(), "set", value);
        }
        return Value.of(code, call.type(), value).withNull(isNull);
    }

    @Override
    public String label() {
        return method.label();
    }

    @Override
    public boolean canFail() {
        return onOverflow == OnFailure.RAISE || method.canFail();
    }

    @Override
    public Operation nullOnError() {
        return new WideOperation(method.nullOnError(), onOverflow == OnFailure.RAISE ? OnFailure.NULL : onOverflow);
    }

    @Override
    public Value apply(Code code, Call call, List<Value> arguments) {
        return method.emit(code, WIDEST, call.position(), arguments)
                .map(code, call.type(), unscaled -> fit(code, call, unscaled.code(), onOverflow));
    }
}
