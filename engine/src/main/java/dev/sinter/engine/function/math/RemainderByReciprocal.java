package dev.sinter.engine.function.math;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.spi.code.Expr;
import java.math.BigInteger;
import java.util.List;

/**
 * An integer's remainder without a division, by the method of Granlund and Montgomery. The arguments are the dividend,
 * the size of the divisor, and the multiplier and the shift that stand for its reciprocal.
 */
public enum RemainderByReciprocal implements Lowering.Strict, Lowering.Cheap {
    INSTANCE;

    /** Rewrites {@code x % divisor}, for a divisor that is neither zero nor the least long. */
    static Call of(Call remainder, long divisor) {
        long size = Math.abs(divisor);
        int bits = Math.max(1, Long.SIZE - Long.numberOfLeadingZeros(size - 1));
        BigInteger reciprocal = BigInteger.ONE.shiftLeft(Long.SIZE - 1 + bits).divide(BigInteger.valueOf(size));
        return new Call(
                INSTANCE,
                remainder.type(),
                List.of(
                        remainder.argument(0),
                        Literal.of(size),
                        Literal.of(reciprocal.longValue() + 1),
                        Literal.of(bits - 1)),
                remainder.position());
    }

    /** The multiplier lacks its highest bit, for which adding the dividend makes up. */
    public static long compute(long dividend, long size, long multiplier, int shift) {
        long quotient = ((dividend + Math.multiplyHigh(dividend, multiplier)) >> shift) - (dividend >> 63);
        return dividend - quotient * size;
    }

    @Override
    public String label() {
        return "%";
    }

    @Override
    public Value apply(Code code, Call call, List<Value> arguments) {
        Expr dividend = arguments.get(0).code();
        Expr rest = Exprs.call(
                RemainderByReciprocal.class,
                "compute",
                Exprs.convert(dividend, long.class),
                arguments.get(1).code(),
                arguments.get(2).code(),
                arguments.get(3).code());
        return Value.of(code, call.type(), Exprs.convert(rest, dividend.type()));
    }
}
