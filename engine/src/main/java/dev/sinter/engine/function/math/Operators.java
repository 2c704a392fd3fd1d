package dev.sinter.engine.function.math;

import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.time.TimeArithmetic;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;

/** The arithmetic operators. Those on dates, times and intervals are bound by {@link TimeArithmetic}. */
public final class Operators {
    private static final String NUMBERS = "(number, number) -> number";
    private static final String TRY_FORM = " The try_ form gives null in place of an error.";

    private Operators() {}

    @SqlFunction(
            name = {"+", "try_add"},
            signature = NUMBERS,
            doc = "The sum of two numbers or intervals, or a date or time moved forward." + TRY_FORM)
    static Term add(Invocation call) {
        return bind(call, ArithmeticOperator.ADD);
    }

    @SqlFunction(
            name = {"-", "try_subtract"},
            signature = NUMBERS,
            doc = "The difference of two numbers, intervals, dates or times, or a date or time moved back." + TRY_FORM)
    static Term subtract(Invocation call) {
        return bind(call, ArithmeticOperator.SUBTRACT);
    }

    @SqlFunction(
            name = {"*", "try_multiply"},
            signature = NUMBERS,
            doc = "The product of a number and a number or an interval." + TRY_FORM)
    static Term multiply(Invocation call) {
        return bind(call, ArithmeticOperator.MULTIPLY);
    }

    @SqlFunction(
            name = {"/", "try_divide"},
            signature = "(number, number) -> double or decimal",
            doc = "The quotient of two numbers, or a part of an interval." + TRY_FORM)
    static Term divide(Invocation call) {
        return bind(call, ArithmeticOperator.DIVIDE);
    }

    @SqlFunction(
            name = "div",
            signature = "(number, number) -> bigint",
            doc = "The quotient of two integers, decimals or intervals, without its fraction.")
    static Term divideIntegrally(Invocation call) {
        return bind(call, ArithmeticOperator.INTEGRAL_DIVIDE);
    }

    @SqlFunction(
            name = {"%", "mod", "try_mod"},
            signature = NUMBERS,
            doc = "The remainder of a division, with the sign of the dividend." + TRY_FORM)
    static Term remainder(Invocation call) {
        return bind(call, ArithmeticOperator.REMAINDER);
    }

    @SqlFunction(
            name = "pmod",
            signature = NUMBERS,
            doc = "The remainder of a division, which for a positive divisor is never negative.")
    static Term positiveRemainder(Invocation call) {
        return bind(call, ArithmeticOperator.POSITIVE_REMAINDER);
    }

    private static Term bind(Invocation call, ArithmeticOperator operator) {
        if (!operator.isRemainder() && hasTime(call.arity(2))) {
            return TimeArithmetic.bind(call);
        }
        Operands operands = Operands.of(call);
        boolean dividesNull = operator == ArithmeticOperator.DIVIDE
                && Types.isVoid(operands.left().type());
        if (operands.areDecimal() && !dividesNull) {
            return DecimalArithmetic.bind(call, operator, operands);
        }
        Call result = Arithmetic.bind(call, operator, operands);
        return operator.divides() ? Division.guard(result, operator, OnFailure.of(call)) : result;
    }

    @SqlFunction(name = "negative", signature = "(number) -> number", doc = "A number or an interval, negated.")
    static Term negative(Invocation call) {
        return hasTime(call.arity(1)) ? TimeArithmetic.bind(call) : SignChange.bind(call, false);
    }

    @SqlFunction(name = "abs", signature = "(number) -> number", doc = "A number or an interval without its sign.")
    static Term abs(Invocation call) {
        return hasTime(call.arity(1)) ? TimeArithmetic.bind(call) : SignChange.bind(call, true);
    }

    @SqlFunction(name = "positive", signature = "(number) -> number", doc = "A number or an interval, unchanged.")
    static Term positive(Invocation call) {
        return hasTime(call.arity(1)) ? TimeArithmetic.bind(call) : Operands.number(call, 0);
    }

    @SqlFunction(
            name = {"sign", "signum"},
            signature = "(number) -> double",
            doc = "-1, 0 or 1, as a number or an interval is negative, zero or positive.")
    static Term sign(Invocation call) {
        if (hasTime(call.arity(1))) {
            return TimeArithmetic.bind(call);
        }
        return call.apply(
                call.method(Numbers.class, "sign").failing(false).cheap(),
                DataType.DOUBLE,
                call.argument(0, DataType.DOUBLE));
    }

    private static boolean hasTime(Invocation call) {
        for (int i = 0; i < call.count(); i++) {
            switch (call.argument(i).type().kind()) {
                case DATE, TIMESTAMP, TIMESTAMP_NTZ, YEAR_MONTH_INTERVAL, DAY_TIME_INTERVAL, CALENDAR_INTERVAL -> {
                    return true;
                }
                default -> {}
            }
        }
        return false;
    }
}
