package dev.sinter.engine.function.time;

import dev.sinter.engine.coerce.CastMode;
import dev.sinter.engine.emit.Methods;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.MethodCall;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.IntervalType;
import dev.sinter.types.IntervalType.Unit;
import java.util.List;

/**
 * Builds the steps of one cast or operator on time.
 *
 * @param raises whether a result that is out of range is an error, which it is in legacy mode too, and not null
 */
record TimeTerms(Binder binder, int position, boolean raises) {
    static final IntervalType YEAR_TO_MONTH = IntervalType.of(Unit.YEAR, Unit.MONTH);
    static final IntervalType DAY_TO_SECOND = IntervalType.of(Unit.DAY, Unit.SECOND);
    static final IntervalType DAYS = IntervalType.of(Unit.DAY, Unit.DAY);

    static TimeTerms of(Invocation call) {
        return new TimeTerms(call.binder(), call.position(), !call.name().startsWith("try_"));
    }

    static boolean isTimestamp(DataType type) {
        return type.equals(DataType.TIMESTAMP) || type.equals(DataType.TIMESTAMP_NTZ);
    }

    /** Returns the months or the microseconds of an interval, the microseconds of a timestamp or the days of a date. */
    static Term amount(Term term) {
        return Reinterpret.as(DataType.BIGINT, term);
    }

    /** Returns whether a text or a field that is wrong is an error, and not null. */
    static boolean raisesOnBadInput(Invocation call) {
        return call.ansi() && of(call).raises;
    }

    static boolean isNull(Term term) {
        return term instanceof Literal literal && literal.isNull();
    }

    /** Returns the call of a method that fails only through its outcome. */
    MethodCall method(Class<?> owner, String name) {
        return MethodCall.of(Methods.only(owner, name), binder).failing(false).raising(raises);
    }

    Term apply(Operation operation, DataType type, Term... arguments) {
        return new Call(operation, type, List.of(arguments), position);
    }

    Term cast(Term term, DataType type, CastMode mode) {
        return binder.cast(term, type, mode, position);
    }

    /** Casts as the session does, or as {@code try_cast} does where nothing raises. */
    Term cast(Term term, DataType type) {
        return raises ? binder.cast(term, type, position) : cast(term, type, CastMode.TRY);
    }

    /** Casts to an {@code Int128} of the same scale, so that one method serves every decimal. */
    Term wide(Term decimal) {
        return cast(decimal, DecimalType.of(DecimalType.MAX_PRECISION, ((DecimalType) decimal.type()).scale()));
    }

    /** Applies a method of {@link IntervalMath} to bigints. */
    Term compute(String name, Overflow overflow, Term... amounts) {
        return apply(method(IntervalMath.class, name).with(overflow), DataType.BIGINT, amounts);
    }

    /** Multiplies or divides a bigint by a number of any type. */
    Term scale(String verb, Overflow overflow, Term amount, Term number) {
        if (number.type() instanceof DecimalType decimal) {
            MethodCall method = method(IntervalMath.class, verb + "ByDecimal").with(decimal.scale(), overflow);
            return apply(method, DataType.BIGINT, amount, wide(number));
        }
        return Types.isIntegral(number.type())
                ? compute(verb + "ByWhole", overflow, amount, cast(number, DataType.BIGINT))
                : compute(verb + "ByDouble", overflow, amount, cast(number, DataType.DOUBLE));
    }

    /** Makes an interval of its months or microseconds. */
    Term interval(DataType type, Overflow overflow, Term amount) {
        return type.kind() == DataType.Kind.YEAR_MONTH_INTERVAL
                ? apply(method(IntervalMath.class, "toMonths").with(overflow).cheap(), type, amount)
                : Reinterpret.as(type, amount);
    }

    /** Applies a method of {@link TimeConversions} to an amount and the size of a unit. */
    Term inUnits(String name, Term term, long unit) {
        return apply(method(TimeConversions.class, name).with(unit).cheap(), DataType.BIGINT, amount(term));
    }
}
