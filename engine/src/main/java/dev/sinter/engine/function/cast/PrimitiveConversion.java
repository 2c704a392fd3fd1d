package dev.sinter.engine.function.cast;

import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.math.Integers;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.DataType;

/** A cast among booleans, integers and floats as Java does it: it cannot fail, and an integer that is too large wraps. */
enum PrimitiveConversion implements Lowering.Cheap {
    INSTANCE;

    @Override
    public String label() {
        return "cast";
    }

    @Override
    public boolean propagatesNull(int argument) {
        return true;
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Value value = scope.evaluate(call.argument(0));
        return Value.of(scope.code(), call.type(), convert(value, call.type())).withNull(value.isNull());
    }

    private static Expr convert(Value value, DataType to) {
        Expr from = value.code();
        Class<?> carrier = Types.carrier(to);
        if (carrier == boolean.class) {
            return Exprs.notEqual(from, Exprs.zero(from.type()));
        }
        if (from.type() == boolean.class) {
            return Exprs.choose(from, Exprs.convert(Exprs.constant(1), carrier), Exprs.zero(carrier));
        }
        boolean widens = to.kind().compareTo(value.type().kind()) > 0;
        Expr converted = Exprs.convert(from, carrier);
        return widens ? converted : Integers.wrap(converted, to);
    }

    @Override
    public boolean isMonotone(Call call) {
        DataType from = call.argument(0).type();
        return Types.isIntegral(from)
                && Types.isNumeric(call.type())
                && call.type().kind().compareTo(from.kind()) > 0;
    }
}
