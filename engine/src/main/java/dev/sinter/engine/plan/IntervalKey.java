package dev.sinter.engine.plan;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.lower.Words;
import dev.sinter.engine.runtime.Floats;
import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.DataType;
import java.util.List;

/**
 * The key of a range join: a row of two bigints that order as the least and the greatest value of a closed interval do.
 * Different values may give the same number, so the join tests its condition too. It is null if an end is.
 *
 * @param leastMayFail whether the first argument is null in place of an error, which is left to that condition
 * @param greatestMayFail the same for the second
 */
public record IntervalKey(boolean leastMayFail, boolean greatestMayFail) implements Lowering.Cheap {
    public static final Term NO_LEAST = Literal.of(Long.MIN_VALUE);
    public static final Term NO_GREATEST = Literal.of(Long.MAX_VALUE);

    public static boolean suits(DataType type) {
        return !Types.isNested(type) && !Types.isVoid(type);
    }

    public Call of(Term least, Term greatest) {
        return new Call(this, DataType.BINARY, List.of(least, greatest), Call.NOWHERE);
    }

    @Override
    public String label() {
        return "interval";
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        Value least = number(scope, call.argument(0), leastMayFail, Long.MIN_VALUE);
        Value greatest = number(scope, call.argument(1), greatestMayFail, Long.MAX_VALUE);
        return Value.unless(
                code,
                Exprs.or(least.isNull(), greatest.isNull()),
                call.type(),
                () -> Value.of(
                        code, call.type(), ValueWriter.toRow(code, List.of(least.present(), greatest.present()))));
    }

    private static Value number(Scope scope, Term end, boolean mayFail, long unbounded) {
        Code code = scope.code();
        Value number = scope.evaluate(end)
                .map(code, DataType.BIGINT, value -> Value.of(code, DataType.BIGINT, ordered(value)));
        return mayFail
                ? Value.of(
                        code, DataType.BIGINT, Exprs.choose(number.isNull(), Exprs.constant(unbounded), number.code()))
                : number;
    }

    private static Expr ordered(Value value) {
        if (Types.isFloating(value.type())) {
            return Exprs.call(IntervalKey.class, "ordered", Exprs.convert(value.code(), double.class));
        }
        return value.code().type().isPrimitive()
                ? Words.of(value)
                : Exprs.call(IntervalKey.class, "ordered", value.code());
    }

    public static long ordered(double value) {
        return Floats.toOrdered(Floats.normalize(value));
    }

    public static long ordered(Slice value) {
        return Long.reverseBytes(value.wordAt(0)) ^ Long.MIN_VALUE;
    }

    /** A number beyond a long keeps the order of its leading bits only, as a double does. */
    public static long ordered(Int128 value) {
        return ordered(
                value.fitsLong() ? (double) value.low() : value.toBigInteger().doubleValue());
    }
}
