package dev.sinter.engine.function.math;

import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import java.math.BigInteger;
import java.util.List;

/** What shows of Spark's regrouping of a chain of integer additions, or multiplications, around its constants. */
final class Reassociation {
    private Reassociation() {}

    /** {@code x + 1 + 2} becomes {@code x + 3}, which overflows only if the whole sum does. */
    static Term mergeConstants(Call outer) {
        if (!isAssociative(outer)
                || !(outer.argument(0) instanceof Call inner && isLink(inner, outer))
                || (givesNull(inner) && !givesNull(outer))
                || !(inner.argument(1) instanceof Literal first && !first.isNull())
                || !(outer.argument(1) instanceof Literal second && !second.isNull())) {
            return outer;
        }
        BigInteger left = BigInteger.valueOf(first.longValue());
        BigInteger right = BigInteger.valueOf(second.longValue());
        BigInteger merged = operator(outer) == ArithmeticOperator.ADD ? left.add(right) : left.multiply(right);
        DataType type = outer.type();
        if (merged.bitLength() >= Integers.bits(type)) {
            return outer;
        }
        Literal constant =
                type.equals(DataType.BIGINT) ? Literal.of(merged.longValue()) : new Literal(type, merged.intValue());
        return outer.withChildren(List.of(inner.argument(0), constant));
    }

    /** In {@code try_add(x + y, 1)}, a chain with a constant, the inner addition gives null on overflow too. */
    static Call spreadTry(Call outer) {
        return isAssociative(outer) && hasConstant(outer, outer) ? (Call) relink(outer, outer) : outer;
    }

    private static boolean hasConstant(Term term, Call outer) {
        return isLink(term, outer)
                ? term.children().stream().anyMatch(child -> hasConstant(child, outer))
                : term.isConstant();
    }

    private static Term relink(Term term, Call outer) {
        if (!isLink(term, outer)) {
            return term;
        }
        List<Term> operands =
                term.children().stream().map(child -> relink(child, outer)).toList();
        return new Call(outer.operation(), outer.type(), operands, outer.position());
    }

    /** Spark folds a constant part before it regroups. */
    private static boolean isLink(Term term, Call outer) {
        return term instanceof Call call
                && (call.equals(outer) || !call.isConstant())
                && call.operation() instanceof Arithmetic arithmetic
                && arithmetic.operator() == operator(outer);
    }

    private static boolean isAssociative(Call call) {
        return Types.isIntegral(call.type())
                && (operator(call) == ArithmeticOperator.ADD || operator(call) == ArithmeticOperator.MULTIPLY);
    }

    private static boolean givesNull(Call call) {
        return ((Arithmetic) call.operation()).onOverflow() == OnFailure.NULL;
    }

    private static ArithmeticOperator operator(Call call) {
        return ((Arithmetic) call.operation()).operator();
    }
}
