package dev.sinter.engine.function.math;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.DataType;
import java.util.List;

/** The negation, or the absolute value, of a number. */
record SignChange(boolean absolute, boolean checked) implements Lowering.Strict {
    static Term bind(Invocation call, boolean absolute) {
        Term number = Operands.number(call, 0);
        return call.apply(
                new SignChange(absolute, call.ansi() && Types.isIntegral(number.type())), number.type(), number);
    }

    @Override
    public String label() {
        return absolute ? "abs" : "negative";
    }

    @Override
    public boolean canFail() {
        return checked;
    }

    @Override
    public int cost() {
        return 1;
    }

    @Override
    public Value apply(Code code, Call call, List<Value> arguments) {
        DataType type = call.type();
        Expr number = arguments.get(0).code();
        if (number.type() == Int128.class) {
            Expr copy = Exprs.invoke(code.state().wide(), "copyFrom", number);
            return Value.of(code, type, Exprs.invoke(copy, absolute ? "abs" : "negate"));
        }
        if (checked) {
            code.run(Exprs.call(
                    Checked.class,
                    "requireOpposite",
                    Exprs.convert(number, long.class),
                    Exprs.constant(Integers.bits(type)),
                    Exprs.constant(call.position())));
        }
        Expr changed = absolute ? Exprs.call(Math.class, "abs", number) : Exprs.negate(number);
        return Value.of(code, type, Integers.wrap(changed, type));
    }
}
