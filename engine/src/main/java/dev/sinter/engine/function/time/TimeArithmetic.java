package dev.sinter.engine.function.time;

import static dev.sinter.ErrorCondition.DATATYPE_MISMATCH;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.CastRules;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.MethodCall;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import dev.sinter.types.IntervalType;
import dev.sinter.types.IntervalType.Unit;
import java.util.Collections;
import java.util.List;

/** Binds the arithmetic operators, and their {@code try_} forms, where an operand is a date, timestamp or interval. */
public final class TimeArithmetic {
    private final Invocation call;
    private final TimeTerms terms;

    private TimeArithmetic(Invocation call) {
        this.call = call;
        this.terms = TimeTerms.of(call);
    }

    public static Term bind(Invocation call) {
        if (Terms.types(call.arguments()).contains(DataType.CALENDAR_INTERVAL)) {
            return CalendarIntervals.bind(call);
        }
        TimeArithmetic arithmetic = new TimeArithmetic(call);
        return call.count() == 1
                ? arithmetic.unary(call.argument(0))
                : arithmetic.binary(call.arity(2).argument(0), call.argument(1));
    }

    private Term unary(Term operand) {
        if (!(operand.type() instanceof IntervalType type)) {
            throw call.mismatch(0, "a number or an interval");
        }
        Term amount = TimeTerms.amount(operand);
        return switch (call.name()) {
            case "+", "positive" -> operand;
            case "-", "negative" -> negate(operand);
            case "abs" -> terms.interval(type, Overflow.ABSOLUTE, terms.compute("abs", Overflow.ABSOLUTE, amount));
            case "sign", "signum" -> call.function("signum", amount);
            default -> throw call.mismatch(0, "a number");
        };
    }

    private Term binary(Term left, Term right) {
        return switch (call.name()) {
            case "+", "try_add" -> rank(left) <= rank(right) ? add(left, right) : add(right, left);
            case "-", "try_subtract" -> subtract(left, right);
            case "*", "try_multiply" ->
                left.type() instanceof IntervalType ? scale("multiply", left, right) : scale("multiply", right, left);
            case "/", "try_divide" -> scale("divide", left, right);
            case "div" -> countFits(left, right);
            default -> throw mismatch();
        };
    }

    /** Orders the operands of a sum: first a point in time, and last what moves it. */
    private static int rank(Term term) {
        return CastRules.isDateTime(term.type()) ? 0 : term.type().equals(DataType.STRING) ? 1 : 2;
    }

    private Term add(Term left, Term right) {
        if (!CastRules.isDateTime(left.type()) && !left.type().equals(DataType.STRING)) {
            return combineIntervals("add", left, right);
        }
        if (Types.isVoid(right.type())) {
            return shift(left, Literal.nullOf(TimeTerms.DAY_TO_SECOND));
        }
        return right.type() instanceof IntervalType ? shift(left, right) : shiftByDays("+", left, right);
    }

    private Term subtract(Term left, Term right) {
        if (left.type() instanceof IntervalType || right.type() instanceof IntervalType) {
            return rank(left) < rank(right) ? shift(left, negate(right)) : combineIntervals("subtract", left, right);
        }
        if (Types.isIntegral(right.type())) {
            return shiftByDays("-", left, right);
        }
        boolean dates = !TimeTerms.isTimestamp(left.type()) && !TimeTerms.isTimestamp(right.type());
        if (!isPointInTime(left, call.ansi() || dates) || !isPointInTime(right, call.ansi())) {
            throw mismatch();
        }
        return dates ? betweenDates(left, right) : betweenTimestamps(left, right);
    }

    private static boolean isPointInTime(Term term, boolean orString) {
        DataType type = term.type();
        return CastRules.isDateTime(type) || Types.isVoid(type) || (orString && type.equals(DataType.STRING));
    }

    private Term betweenDates(Term left, Term right) {
        Term days = difference(terms.cast(left, DataType.DATE), terms.cast(right, DataType.DATE));
        return Reinterpret.as(
                TimeTerms.DAYS, terms.compute("multiplyByWhole", Overflow.INTERVAL, days, Literal.of(Micros.PER_DAY)));
    }

    /** Measures on the wall clock, so that a day is 24 hours even where the offset changes. */
    private Term betweenTimestamps(Term left, Term right) {
        DataType local = DataType.TIMESTAMP_NTZ;
        DataType common = left.type().equals(local) || right.type().equals(local) ? local : DataType.TIMESTAMP;
        Term micros =
                difference(terms.cast(terms.cast(left, common), local), terms.cast(terms.cast(right, common), local));
        return Reinterpret.as(TimeTerms.DAY_TO_SECOND, micros);
    }

    private Term difference(Term left, Term right) {
        return terms.compute("subtract", Overflow.INTERVAL, TimeTerms.amount(left), TimeTerms.amount(right));
    }

    private Term shiftByDays(String sign, Term date, Term days) {
        if (!date.type().equals(DataType.DATE)
                || !Types.isIntegral(days.type())
                || days.type().equals(DataType.BIGINT)) {
            throw mismatch();
        }
        MethodCall shift = terms.method(Shifts.class, sign.equals("+") ? "datePlusDays" : "dateMinusDays");
        return terms.apply(shift.named(sign).cheap(), DataType.DATE, date, days);
    }

    private Term shift(Term start, Term interval) {
        DataType type = start.type();
        boolean months = interval.type().kind() == DataType.Kind.YEAR_MONTH_INTERVAL;
        if (TimeTerms.isTimestamp(type)) {
            String name =
                    (type.equals(DataType.TIMESTAMP) ? "timestamp" : "local") + (months ? "PlusMonths" : "PlusDayTime");
            return terms.apply(terms.method(Shifts.class, name).named("+"), type, start, interval);
        }
        if (type.equals(DataType.DATE) && months) {
            return terms.apply(terms.method(Shifts.class, "datePlusMonths").named("+"), type, start, interval);
        }
        if (type.equals(DataType.DATE) && interval.type().equals(TimeTerms.DAYS)) {
            Term days = Reinterpret.as(DataType.INT, terms.inUnits("wholeUnits", interval, Micros.PER_DAY));
            return shiftByDays("+", start, days);
        }
        if (months) {
            throw mismatch();
        }
        Term moved = shift(terms.cast(start, DataType.TIMESTAMP), interval);
        return type.equals(DataType.STRING) ? terms.cast(moved, type) : moved;
    }

    private Term negate(Term interval) {
        return terms.interval(interval.type(), Overflow.INTERVAL, difference(Literal.of(0L), interval));
    }

    private Term combineIntervals(String method, Term left, Term right) {
        IntervalType type = commonInterval(left, right);
        return terms.interval(
                type, Overflow.INTERVAL, terms.compute(method, Overflow.INTERVAL, amount(left), amount(right)));
    }

    private Term countFits(Term left, Term right) {
        commonInterval(left, right);
        return call.function("div", amount(left), amount(right));
    }

    private static Term amount(Term interval) {
        return Types.isVoid(interval.type()) ? Literal.nullOf(DataType.BIGINT) : TimeTerms.amount(interval);
    }

    private IntervalType commonInterval(Term left, Term right) {
        DataType first = Types.isVoid(left.type()) ? right.type() : left.type();
        DataType second = Types.isVoid(right.type()) ? left.type() : right.type();
        if (first instanceof IntervalType one && second instanceof IntervalType other && one.kind() == other.kind()) {
            List<Unit> units = List.of(one.start(), one.end(), other.start(), other.end());
            return IntervalType.of(Collections.min(units), Collections.max(units));
        }
        throw mismatch();
    }

    private Term scale(String verb, Term interval, Term number) {
        DataType by = number.type();
        if (!(interval.type() instanceof IntervalType)
                || !(Types.isNumeric(by) || Types.isVoid(by) || by.equals(DataType.STRING))) {
            throw mismatch();
        }
        boolean months = interval.type().kind() == DataType.Kind.YEAR_MONTH_INTERVAL;
        return terms.interval(
                months ? TimeTerms.YEAR_TO_MONTH : TimeTerms.DAY_TO_SECOND,
                Overflow.INTERVAL,
                terms.scale(verb, Overflow.INTERVAL, TimeTerms.amount(interval), number));
    }

    private SinterException mismatch() {
        return new SinterException(
                DATATYPE_MISMATCH,
                call.name() + " does not apply to " + call.argument(0).type() + " and "
                        + call.argument(1).type()
                        + ". A date takes an int or an interval, a timestamp an interval, and an interval one of its"
                        + " kind or a numeric factor. Cast an operand.");
    }
}
