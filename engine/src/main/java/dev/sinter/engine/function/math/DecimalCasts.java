package dev.sinter.engine.function.math;

import static dev.sinter.ErrorCondition.CAST_OVERFLOW;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.CastMode;
import dev.sinter.engine.emit.Methods;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.MethodCall;
import dev.sinter.engine.function.decimal.DecimalText;
import dev.sinter.engine.function.decimal.Decimals;
import dev.sinter.engine.function.decimal.FloatingDecimals;
import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.math.RoundingMode;
import java.util.List;

/** The casts between a decimal and a boolean, a number or a string. */
public final class DecimalCasts {
    private final Binder binder;
    private final CastMode mode;
    private final int position;

    private DecimalCasts(Binder binder, CastMode mode, int position) {
        this.binder = binder;
        this.mode = mode;
        this.position = position;
    }

    public static Term cast(Binder binder, Term term, DataType to, CastMode mode, int position) {
        DecimalCasts casts = new DecimalCasts(binder, mode, position);
        return to instanceof DecimalType decimal ? casts.toDecimal(term, decimal) : casts.fromDecimal(term, to);
    }

    private Term toDecimal(Term term, DecimalType to) {
        OnFailure onOverflow = mode == CastMode.ANSI ? OnFailure.RAISE : OnFailure.NULL;
        return switch (term.type().kind()) {
            case BOOLEAN -> toDecimal(convert(term, DataType.TINYINT), to);
            case FLOAT -> toDecimal(convert(term, DataType.DOUBLE), to);
            case DOUBLE ->
                apply(new WideOperation(method(FloatingDecimals.class, "toDecimal", to.scale()), onOverflow), to, term);
            case STRING -> apply(new WideOperation(method(DecimalText.class, "parse", to), onOverflow), to, term);
            case TINYINT, SMALLINT, INT, BIGINT, DECIMAL -> Rescale.to(to, term, onOverflow, position);
            default -> throw Types.unexpected(term.type());
        };
    }

    private Term fromDecimal(Term term, DataType to) {
        int scale = ((DecimalType) term.type()).scale();
        Term wide = Rescale.wide(term);
        return switch (to.kind()) {
            case BOOLEAN -> apply(method(DecimalCasts.class, "isNotZero").cheap(), to, wide);
            case FLOAT -> apply(method(FloatingDecimals.class, "toFloat", scale), to, wide);
            case DOUBLE -> apply(method(FloatingDecimals.class, "toDouble", scale), to, wide);
            case STRING -> apply(method(DecimalText.class, "print", scale, mode != CastMode.LEGACY), to, wide);
            case TINYINT, SMALLINT, INT, BIGINT -> convert(wholePart(term, to), to);
            default -> throw Types.unexpected(to);
        };
    }

    /** Returns the bigint that a decimal has before its point. */
    private Term wholePart(Term term, DataType to) {
        DecimalType from = (DecimalType) term.type();
        int digits = DecimalTypes.wholeDigits(from);
        boolean checked = mode != CastMode.LEGACY && digits > Decimals.LONG_DIGITS;
        DataType type = checked ? DecimalType.of(digits, 0) : DataType.BIGINT;
        Term whole = Rescale.of(term, -from.scale(), RoundingMode.DOWN, type, OnFailure.IGNORE, position);
        return checked ? apply(method(DecimalCasts.class, "toLong", to), DataType.BIGINT, whole) : whole;
    }

    public static boolean isNotZero(Int128 value) {
        return !value.isZero();
    }

    public static long toLong(Int128 whole, DataType to, Outcome outcome) {
        return whole.fitsLong()
                ? whole.low()
                : outcome.fail(() -> new SinterException(
                        CAST_OVERFLOW,
                        whole + " does not fit the type " + to + ". Use a wider type, or try_cast to get null."));
    }

    private Term convert(Term term, DataType to) {
        return binder.cast(term, to, mode, position);
    }

    private MethodCall method(Class<?> owner, String name, Object... constants) {
        return MethodCall.of(Methods.only(owner, name), binder)
                .named("cast")
                .with(constants)
                .raising(mode == CastMode.ANSI)
                .failing(false);
    }

    private Term apply(Operation operation, DataType type, Term argument) {
        return new Call(operation, type, List.of(argument), position);
    }
}
