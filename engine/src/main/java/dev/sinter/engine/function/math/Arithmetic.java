package dev.sinter.engine.function.math;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Operator;
import dev.sinter.types.DataType;
import java.util.List;

/** A binary operator on integers or floating-point numbers of one type. A divisor is known not to be zero. */
record Arithmetic(ArithmeticOperator operator, OnFailure onOverflow) implements Lowering.Strict {
    static Call bind(Invocation call, ArithmeticOperator operator, Operands operands) {
        if (operator == ArithmeticOperator.INTEGRAL_DIVIDE && operands.areFloating()) {
            throw call.mismatch(Types.isFloating(operands.left().type()) ? 0 : 1, "an integer or a decimal");
        }
        DataType type = switch (operator) {
            case DIVIDE -> DataType.DOUBLE;
            case INTEGRAL_DIVIDE -> DataType.BIGINT;
            default -> operands.commonType(call.ansi(), DataType.DOUBLE);
        };
        boolean checked = Types.isIntegral(type) && canOverflow(operator, operands, type);
        Arithmetic arithmetic = new Arithmetic(operator, checked ? OnFailure.ofInteger(call) : OnFailure.IGNORE);
        Call result = call.apply(arithmetic, type, operands.as(call, type));
        return arithmetic.onOverflow == OnFailure.NULL ? Reassociation.spreadTry(result) : result;
    }

    private static boolean canOverflow(ArithmeticOperator operator, Operands operands, DataType type) {
        double left = magnitude(operands.left());
        double right = magnitude(operands.right());
        double greatest = switch (operator) {
            case ADD, SUBTRACT -> left + right;
            case MULTIPLY -> left * right;
            case INTEGRAL_DIVIDE -> operands.right() instanceof Literal && right > 1 ? 0 : left;
            default -> 0;
        };
        // The margin makes up for the rounding of these estimates.
        return greatest * (1 + 0x1p-40) >= magnitude(type);
    }

    /** Returns a bound on the absolute value of an integer term. */
    private static double magnitude(Term term) {
        if (term instanceof Literal literal) {
            return literal.isNull() ? 0 : Math.abs((double) literal.longValue());
        }
        if (term instanceof Call call
                && call.operation() instanceof Arithmetic inner
                && inner.operator.isRemainder()
                && call.argument(1) instanceof Literal divisor) {
            return magnitude(divisor);
        }
        return magnitude(term.type());
    }

    private static double magnitude(DataType type) {
        return Math.scalb(1.0, Integers.bits(type) - 1);
    }

    @Override
    public String label() {
        return onOverflow == OnFailure.NULL ? "try" + operator.symbol() : operator.symbol();
    }

    @Override
    public boolean canFail() {
        return onOverflow == OnFailure.RAISE;
    }

    @Override
    public Operation nullOnError() {
        boolean detects = operator != ArithmeticOperator.INTEGRAL_DIVIDE;
        return canFail() && detects ? new Arithmetic(operator, OnFailure.NULL) : this;
    }

    @Override
    public boolean isMonotone(Call call) {
        return canFail() && (operator == ArithmeticOperator.ADD || operator == ArithmeticOperator.SUBTRACT);
    }

    @Override
    public int cost() {
        return 1;
    }

    @Override
    public Term simplify(Call call) {
        return Reassociation.mergeConstants(call);
    }

    @Override
    public Call withPassedConstants(Call call) {
        if (operator != ArithmeticOperator.REMAINDER
                || !Types.isIntegral(call.type())
                || !(call.argument(1) instanceof Literal divisor)
                || divisor.isNull()) {
            return call;
        }
        long value = divisor.longValue();
        return value == 0 || value == Long.MIN_VALUE ? call : RemainderByReciprocal.of(call, value);
    }

    @Override
    public Value lower(Scope scope, Call call) {
        if (onOverflow != OnFailure.IGNORE || !Scope.isHarmless(call.argument(1))) {
            return Lowering.Strict.super.lower(scope, call);
        }
        // Computing with whatever a null holds is shorter and faster than branching around it.
        Code code = scope.code();
        Value left = scope.evaluate(call.argument(0));
        Value right = scope.evaluate(call.argument(1));
        Expr isNull = code.let("isNull", Exprs.or(left.isNull(), right.isNull()));
        return Exprs.isTrue(isNull)
                ? Value.nullOf(call.type())
                : apply(code, call, List.of(left, right)).withNull(isNull);
    }

    @Override
    public Value apply(Code code, Call call, List<Value> arguments) {
        DataType type = call.type();
        Expr left = arguments.get(0).code();
        Expr right = arguments.get(1).code();
        if (onOverflow == OnFailure.RAISE) {
            return Value.of(code, type, checked(type, left, right, Exprs.constant(call.position())));
        }
        Value wrapped = Value.of(code, type, Integers.wrap(plain(left, right), type));
        return onOverflow == OnFailure.IGNORE
                ? wrapped
                : wrapped.withNull(code.let("isNull", overflowed(left, right, wrapped.code())));
    }

    private Expr plain(Expr left, Expr right) {
        return switch (operator) {
            case ADD -> Exprs.binary(left, Operator.ADD, right);
            case SUBTRACT -> Exprs.binary(left, Operator.SUBTRACT, right);
            case MULTIPLY -> Exprs.binary(left, Operator.MULTIPLY, right);
            case DIVIDE, INTEGRAL_DIVIDE -> Exprs.binary(left, Operator.DIVIDE, right);
            case REMAINDER ->
                left.type() == double.class
                        ? Exprs.call(Numbers.class, "remainder", left, right)
                        : Exprs.binary(left, Operator.REMAINDER, right);
            case POSITIVE_REMAINDER -> Exprs.call(Numbers.class, "positiveRemainder", left, right);
        };
    }

    private Expr checked(DataType type, Expr left, Expr right, Expr position) {
        int bits = Integers.bits(type);
        if (bits < Integer.SIZE) {
            return Exprs.call(Checked.class, "fit", plain(left, right), Exprs.constant(bits), position);
        }
        String method = switch (operator) {
            case ADD -> "add";
            case SUBTRACT -> "subtract";
            case MULTIPLY -> "multiply";
            default -> "divide";
        };
        return Exprs.call(Checked.class, method, left, right, position);
    }

    private Expr overflowed(Expr left, Expr right, Expr wrapped) {
        if (left.type() == int.class) {
            Expr exact = plain(Exprs.convert(left, long.class), Exprs.convert(right, long.class));
            return Exprs.notEqual(exact, Exprs.convert(wrapped, long.class));
        }
        String method = switch (operator) {
            case ADD -> "sumOverflows";
            case SUBTRACT -> "differenceOverflows";
            default -> "productOverflows";
        };
        return Exprs.call(Checked.class, method, left, right);
    }
}
