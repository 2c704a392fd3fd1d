package dev.sinter.engine.function.math;

import dev.sinter.engine.coerce.CastMode;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.util.List;

/** The two sides of a binary operator, once strings have become numbers. A side may still be an untyped null. */
record Operands(Term left, Term right) {
    static Operands of(Invocation call) {
        call.arity(2);
        return new Operands(operand(call, 0), operand(call, 1));
    }

    /** Returns an argument that may be of any numeric type. A string or an untyped null becomes a double. */
    static Term number(Invocation call, int index) {
        Term term = call.argument(index);
        if (Types.isNumeric(term.type())) {
            return term;
        }
        if (!Types.isVoid(term.type()) && !term.type().equals(DataType.STRING)) {
            throw call.mismatch(index, "a number");
        }
        return call.cast(term, DataType.DOUBLE);
    }

    private static Term operand(Invocation call, int index) {
        Term term = call.argument(index);
        if (Types.isNumeric(term.type()) || Types.isVoid(term.type())) {
            return term;
        }
        DataType other = call.argument(1 - index).type();
        if (!term.type().equals(DataType.STRING) || (call.ansi() && !Types.isNumeric(other))) {
            throw call.mismatch(index, "a number");
        }
        DataType type = call.ansi() && Types.isIntegral(other) ? DataType.BIGINT : DataType.DOUBLE;
        return call.ansi() && OnFailure.of(call) == OnFailure.NULL
                ? call.binder().cast(term, type, CastMode.TRY, call.position())
                : call.cast(term, type);
    }

    /** Returns whether the operator works on decimals: one side is one, and the other is exact too. */
    boolean areDecimal() {
        return (left.type() instanceof DecimalType || right.type() instanceof DecimalType) && !areFloating();
    }

    boolean areFloating() {
        return Types.isFloating(left.type()) || Types.isFloating(right.type());
    }

    /** Returns the type in which sides that are not {@linkplain #areDecimal decimal} meet. */
    DataType commonType(boolean ansi, DataType ofNulls) {
        boolean leftIsWider = left.type().kind().compareTo(right.type().kind()) > 0;
        DataType wider = (leftIsWider ? left : right).type();
        DataType narrower = (leftIsWider ? right : left).type();
        if (Types.isVoid(wider)) {
            return ofNulls;
        }
        boolean floatWouldLoseDigits = ansi && wider.equals(DataType.FLOAT) && Types.isIntegral(narrower);
        return floatWouldLoseDigits || wider instanceof DecimalType ? DataType.DOUBLE : wider;
    }

    List<Term> as(Invocation call, DataType type) {
        return List.of(call.cast(left, type), call.cast(right, type));
    }
}
