package dev.sinter.engine.function.aggregate;

import dev.sinter.engine.coerce.CastMode;
import dev.sinter.engine.coerce.CastRules;
import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.IntervalType;

/** Takes numbers, times and intervals to the doubles that summaries hold, and back. Times and intervals go by their units. */
final class AsDouble {
    private AsDouble() {}

    /** Returns a term whose carrier is a primitive number: a decimal or a string as a double, and any other as it is. */
    static Term argument(Invocation call, int index) {
        DataType type = typeOf(call, index);
        return call.argument(index, type instanceof DecimalType ? DataType.DOUBLE : type);
    }

    /** Returns the type in which the numbers of an argument are given back. */
    static DataType typeOf(Invocation call, int index) {
        DataType type = call.argument(index).type();
        return Types.isNumeric(type) || CastRules.isDateTime(type) || type instanceof IntervalType
                ? type
                : DataType.DOUBLE;
    }

    /** Turns the doubles that stand for decimals back into them. One that has been rounded out of range becomes null. */
    static Term restore(Invocation call, Term result, DataType type) {
        return result.type().equals(type) ? result : call.binder().cast(result, type, CastMode.LEGACY, call.position());
    }

    static Expr of(Value value) {
        return Exprs.convert(value.code(), double.class);
    }

    static Value toValue(Code code, DataType type, Expr number) {
        return Value.of(code, type, Exprs.convert(number, Types.carrier(type)));
    }
}
