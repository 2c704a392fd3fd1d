package dev.sinter.engine.function.math;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.decimal.Decimals;
import dev.sinter.engine.function.decimal.Int256;
import dev.sinter.engine.function.decimal.WideDecimals;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Operator;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.math.RoundingMode;
import java.util.List;

/**
 * Multiplies an integer, or the unscaled value of a decimal, by {@code 10^shift} to give a decimal, or the low bits of
 * that as a bigint.
 *
 * @param digits the most digits that the argument has
 */
record Rescale(int digits, int shift, RoundingMode mode, OnFailure onOverflow) implements Lowering.Strict {
    /** Converts an integer or a decimal to a decimal type, rounding half up. */
    static Term to(DecimalType type, Term term, OnFailure onOverflow, int position) {
        if (term.type().equals(type)) {
            return term;
        }
        int shift = type.scale() - DecimalTypes.standingFor(term.type()).scale();
        return of(term, shift, RoundingMode.HALF_UP, type, onOverflow, position);
    }

    /** Converts to a type that is known to hold the value. */
    static Term widen(Term term, DecimalType type) {
        return to(type, term, OnFailure.IGNORE, Call.NOWHERE);
    }

    /** Returns a decimal as one that is held in an {@code Int128}. */
    static Term wide(Term decimal) {
        return widen(decimal, DecimalTypes.wide((DecimalType) decimal.type()));
    }

    static Term of(Term term, int shift, RoundingMode mode, DataType type, OnFailure onOverflow, int position) {
        int digits = DecimalTypes.standingFor(term.type()).precision();
        int carry = shift < 0 && mode != RoundingMode.DOWN ? 1 : 0;
        boolean fits = !(type instanceof DecimalType decimal) || digits + shift + carry <= decimal.precision();
        return new Call(
                new Rescale(digits, shift, mode, fits ? OnFailure.IGNORE : onOverflow), type, List.of(term), position);
    }

    @Override
    public String label() {
        return "rescale";
    }

    @Override
    public boolean canFail() {
        return onOverflow == OnFailure.RAISE;
    }

    @Override
    public Operation nullOnError() {
        return canFail() ? new Rescale(digits, shift, mode, OnFailure.NULL) : this;
    }

    @Override
    public boolean isMonotone(Call call) {
        return call.type() instanceof DecimalType;
    }

    @Override
    public int cost() {
        return shift >= 0 ? 1 : COSTLY / 2;
    }

    @Override
    public Value apply(Code code, Call call, List<Value> arguments) {
        Expr value = arguments.get(0).code();
        Expr shifted =
                value.type() == Int128.class ? ofWide(code, value) : ofLong(code, Exprs.convert(value, long.class));
        return WideOperation.fit(code, call, shifted, onOverflow);
    }

    private Expr ofLong(Code code, Expr value) {
        if (shift == 0) {
            return value;
        }
        if (Math.abs(shift) > Decimals.LONG_DIGITS) {
            return ofWide(code, Exprs.invoke(code.state().wide(), "set", value));
        }
        Expr factor = Exprs.constant(Decimals.powerOfTen(Math.abs(shift)));
        if (shift < 0) {
            return Exprs.call(
                    Decimals.class, "divide", value, factor, code.state().constant(RoundingMode.class, mode));
        }
        return digits + shift <= Decimals.LONG_DIGITS
                ? Exprs.binary(value, Operator.MULTIPLY, factor)
                : Exprs.call(
                        WideDecimals.class,
                        "product",
                        value,
                        factor,
                        code.state().wide());
    }

    private Expr ofWide(Code code, Expr value) {
        if (shift == 0) {
            return value;
        }
        return Exprs.call(
                WideDecimals.class,
                "rescale",
                value,
                Exprs.constant(shift),
                code.state().constant(RoundingMode.class, mode),
                code.state().wide(),
                code.state().object(Int256.class, "exact", environment -> new Int256()));
    }
}
