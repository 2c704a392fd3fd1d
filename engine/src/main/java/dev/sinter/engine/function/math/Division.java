package dev.sinter.engine.function.math;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Expr;
import java.util.List;

/**
 * Keeps a zero divisor from an operation that divides. As in Spark, the divisor is evaluated first, and the dividend
 * only if the result is not yet known to be null.
 */
record Division(Lowering.Strict divide, boolean remainder, OnFailure onZero) implements Lowering {
    /** Returns the call with a check of its divisor, unless that is a constant other than zero. */
    static Term guard(Call unguarded, ArithmeticOperator operator, OnFailure onZero) {
        Division division = new Division((Lowering.Strict) unguarded.operation(), operator.isRemainder(), onZero);
        return isNonZero(unguarded.argument(1))
                ? unguarded
                : new Call(division, unguarded.type(), unguarded.arguments(), unguarded.position());
    }

    private static boolean isNonZero(Term divisor) {
        if (!(divisor instanceof Literal literal) || literal.isNull()) {
            return false;
        }
        return literal.value() instanceof Int128 wide ? !wide.isZero() : ((Number) literal.value()).doubleValue() != 0;
    }

    @Override
    public String label() {
        return divide.label();
    }

    @Override
    public boolean canFail() {
        return onZero == OnFailure.RAISE || divide.canFail();
    }

    @Override
    public Operation nullOnError() {
        return new Division((Lowering.Strict) divide.nullOnError(), remainder, OnFailure.NULL);
    }

    @Override
    public int cost() {
        return divide.cost();
    }

    @Override
    public Term simplify(Call call) {
        return isNonZero(call.argument(1)) ? new Call(divide, call.type(), call.arguments(), call.position()) : call;
    }

    @Override
    public boolean propagatesNull(int argument) {
        return true;
    }

    /** A zero that gives null also keeps the dividend from being evaluated, which shows if that can fail. */
    @Override
    public List<Integer> strictOrder(Call call) {
        return onZero == OnFailure.RAISE || !call.argument(0).canFail() ? List.of(1, 0) : List.of();
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        Value divisor = scope.evaluate(call.argument(1));
        Expr held = divisor.code();
        Expr isZero =
                held.type() == Int128.class ? Exprs.invoke(held, "isZero") : Exprs.equal(held, Exprs.zero(held.type()));
        Expr isNull = onZero == OnFailure.RAISE ? divisor.isNull() : Exprs.or(divisor.isNull(), isZero);
        return Value.unless(
                code,
                isNull,
                call.type(),
                () -> scope.evaluate(call.argument(0)).map(code, call.type(), dividend -> {
                    if (onZero == OnFailure.RAISE) {
                        String error = remainder ? "remainderByZero" : "divideByZero";
                        code.when(isZero, () -> code.raise(call.position(), Exprs.call(Checked.class, error)));
                    }
                    return divide.apply(code, call, List.of(dividend, divisor.present()));
                }));
    }
}
