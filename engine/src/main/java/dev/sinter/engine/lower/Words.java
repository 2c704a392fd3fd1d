package dev.sinter.engine.lower;

import static dev.sinter.engine.emit.Exprs.call;
import static dev.sinter.engine.emit.Exprs.constant;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.DataType;

/** Keeps any primitive value in a long. */
public final class Words {
    private Words() {}

    /** Returns the bits of a value that is not null. Equal floats may differ in them. */
    public static Expr of(Value value) {
        if (Types.isFloating(value.type())) {
            return call(Double.class, "doubleToRawLongBits", Exprs.convert(value.code(), double.class));
        }
        return value.code().type() == boolean.class
                ? Exprs.choose(value.code(), constant(1L), constant(0L))
                : Exprs.convert(value.code(), long.class);
    }

    /** Returns the bits of a constant that is not null. */
    public static long of(Literal literal) {
        if (Types.isFloating(literal.type())) {
            return Double.doubleToRawLongBits(((Number) literal.value()).doubleValue());
        }
        return literal.value() instanceof Boolean flag ? (flag ? 1 : 0) : literal.longValue();
    }

    public static Value toValue(Code code, DataType type, Expr word) {
        Class<?> carrier = Types.carrier(type);
        if (carrier == boolean.class) {
            return Value.of(code, type, Exprs.notEqual(word, constant(0L)));
        }
        Expr number = Types.isFloating(type) ? call(Double.class, "longBitsToDouble", word) : word;
        return Value.of(code, type, Exprs.convert(number, carrier));
    }
}
