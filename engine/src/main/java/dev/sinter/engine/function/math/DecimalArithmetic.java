package dev.sinter.engine.function.math;

import static dev.sinter.engine.function.math.DecimalTypes.wholeDigits;

import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.MethodCall;
import dev.sinter.engine.function.decimal.Decimals;
import dev.sinter.engine.function.decimal.WideDecimals;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.JavaValues;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * Binds an operator on decimals. Where the exact result has at most 18 digits it is an instruction on longs, and a
 * result is checked only if its type had to give up digits before the point.
 */
final class DecimalArithmetic {
    private final Invocation call;
    private final ArithmeticOperator operator;
    private final Term left;
    private final Term right;
    private final DecimalType leftType;
    private final DecimalType rightType;

    private DecimalArithmetic(Invocation call, ArithmeticOperator operator, Operands operands) {
        this.call = call;
        this.operator = operator;
        this.left = asDecimal(operands.left(), operands.right());
        this.right = asDecimal(operands.right(), operands.left());
        this.leftType = (DecimalType) left.type();
        this.rightType = (DecimalType) right.type();
    }

    static Term bind(Invocation call, ArithmeticOperator operator, Operands operands) {
        DecimalArithmetic arithmetic = new DecimalArithmetic(call, operator, operands);
        return switch (operator) {
            case ADD, SUBTRACT -> arithmetic.add();
            case MULTIPLY -> arithmetic.multiply();
            case DIVIDE -> arithmetic.divide();
            case INTEGRAL_DIVIDE -> arithmetic.divideIntegrally();
            case REMAINDER, POSITIVE_REMAINDER -> arithmetic.remainder();
        };
    }

    /** An integer literal counts only the digits that it has, unless it is a tinyint. */
    private Term asDecimal(Term term, Term other) {
        DataType type = term.type();
        if (Types.isVoid(type)) {
            return call.cast(term, other.type());
        }
        if (term instanceof Literal literal
                && !literal.isNull()
                && Types.isIntegral(type)
                && !type.equals(DataType.TINYINT)) {
            BigDecimal value = BigDecimal.valueOf(literal.longValue());
            return JavaValues.toLiteral(DecimalType.of(value.precision(), 0), value);
        }
        return Rescale.widen(term, DecimalTypes.standingFor(type));
    }

    private Term add() {
        int whole = mostWholeDigits() + 1;
        DecimalType type = DecimalTypes.adjusted(whole, greaterScale());
        boolean subtract = operator == ArithmeticOperator.SUBTRACT;
        if (whole + greaterScale() > DecimalType.MAX_PRECISION) {
            return onWide(method("add").with(subtract, shift(), greaterScale() - type.scale()), type, whole);
        }
        Operation operation = type.precision() <= Decimals.LONG_DIGITS
                ? onLongs()
                : method(subtract ? "difference" : "sum").cheap();
        return call.apply(operation, type, Rescale.widen(left, type), Rescale.widen(right, type));
    }

    private Term multiply() {
        int whole = wholeDigits(leftType) + wholeDigits(rightType) + 1;
        int scale = leftType.scale() + rightType.scale();
        DecimalType type = DecimalTypes.adjusted(whole, scale);
        if (Math.max(leftType.precision(), rightType.precision()) > Decimals.LONG_DIGITS) {
            return onWide(method("multiply").with(scale - type.scale()), type, whole);
        }
        Operation operation = type.precision() <= Decimals.LONG_DIGITS
                ? onLongs()
                : method("product").cheap();
        return call.apply(operation, type, left, right);
    }

    private Term divide() {
        int whole = wholeDigits(leftType) + rightType.scale();
        int scale = Math.max(DecimalTypes.MIN_ADJUSTED_SCALE, leftType.scale() + rightType.precision() + 1);
        DecimalType type = DecimalTypes.adjusted(whole, scale);
        return guard(onWide(method("divide").with(shift() + type.scale(), RoundingMode.HALF_UP), type, whole));
    }

    private Term divideIntegrally() {
        if (alignOnLongs()) {
            return guard(onAlignedLongs(DataType.BIGINT));
        }
        int whole = wholeDigits(leftType) + rightType.scale();
        Call quotient =
                onWide(method("divide").with(shift(), RoundingMode.DOWN), DecimalTypes.bounded(whole, 0), whole);
        return Rescale.of(guard(quotient), 0, RoundingMode.DOWN, DataType.BIGINT, OnFailure.IGNORE, call.position());
    }

    private Term remainder() {
        DecimalType type =
                DecimalTypes.bounded(Math.min(wholeDigits(leftType), wholeDigits(rightType)), greaterScale());
        boolean positive = operator == ArithmeticOperator.POSITIVE_REMAINDER;
        // pmod may add the divisor to a dividend of fewer digits.
        int whole = positive ? wholeDigits(rightType) : wholeDigits(type);
        if (alignOnLongs()) {
            Term rest = guard(onAlignedLongs(DecimalTypes.bounded(whole, greaterScale())));
            return Rescale.to(type, rest, OnFailure.of(call), call.position());
        }
        return guard(onWide(method("remainder").with(shift(), positive), type, whole));
    }

    private boolean alignOnLongs() {
        return mostWholeDigits() + greaterScale() <= Decimals.LONG_DIGITS;
    }

    private Call onAlignedLongs(DataType type) {
        DecimalType aligned = DecimalTypes.bounded(mostWholeDigits(), greaterScale());
        return call.apply(onLongs(), type, Rescale.widen(left, aligned), Rescale.widen(right, aligned));
    }

    private Operation onLongs() {
        return new Arithmetic(operator, OnFailure.IGNORE);
    }

    /** Applies a method whose result can have {@code whole} digits before the point. */
    private Call onWide(MethodCall method, DecimalType type, int whole) {
        OnFailure onOverflow = whole > wholeDigits(type) ? OnFailure.of(call) : OnFailure.IGNORE;
        return call.apply(new WideOperation(method, onOverflow), type, Rescale.wide(left), Rescale.wide(right));
    }

    private Term guard(Call division) {
        return Division.guard(division, operator, OnFailure.of(call));
    }

    private MethodCall method(String name) {
        return call.method(WideDecimals.class, name).named(operator.symbol()).failing(false);
    }

    private int mostWholeDigits() {
        return Math.max(wholeDigits(leftType), wholeDigits(rightType));
    }

    private int greaterScale() {
        return Math.max(leftType.scale(), rightType.scale());
    }

    private int shift() {
        return rightType.scale() - leftType.scale();
    }
}
