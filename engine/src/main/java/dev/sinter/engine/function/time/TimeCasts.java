package dev.sinter.engine.function.time;

import dev.sinter.engine.coerce.CastMode;
import dev.sinter.engine.coerce.CastRules;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.MethodCall;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.IntervalType;
import dev.sinter.types.IntervalType.Unit;
import java.util.Optional;

/** Builds the casts that have a date, a timestamp or an interval on either side. */
public final class TimeCasts {
    /** Holds any count of microseconds as seconds. */
    private static final DecimalType SECONDS = DecimalType.of(19, Micros.DIGITS);

    private final TimeTerms terms;
    private final CastMode mode;

    private TimeCasts(TimeTerms terms, CastMode mode) {
        this.terms = terms;
        this.mode = mode;
    }

    /** Converts a term between two atomic types, for which the caller has found the cast legal. */
    public static Term cast(Binder binder, Term term, DataType to, CastMode mode, int position) {
        return new TimeCasts(new TimeTerms(binder, position, mode != CastMode.TRY), mode).convert(term, to);
    }

    private Term convert(Term term, DataType to) {
        DataType from = term.type();
        if (from.equals(to)) {
            return term;
        }
        if (from.equals(DataType.STRING)) {
            return to instanceof IntervalType interval ? parseInterval(term, interval) : parse(term, to);
        }
        if (to.equals(DataType.STRING)) {
            return print(term);
        }
        if (to instanceof IntervalType interval) {
            return toInterval(term, interval);
        }
        if (from instanceof IntervalType interval) {
            return intervalToNumber(term, interval.end(), to);
        }
        if (!CastRules.isDateTime(from)) {
            return toTimestamp(term);
        }
        if (CastRules.isDateTime(to)) {
            return betweenDatetimes(term, to);
        }
        // Legacy mode lets a date be cast to a number or a boolean, and always gives null.
        return from.equals(DataType.DATE) ? Literal.nullOf(to) : fromTimestamp(term, to);
    }

    private Term parse(Term text, DataType to) {
        Literal constant = terms.binder().nonNullConstant(text);
        if (constant != null) {
            Optional<SpecialWord> word = SpecialWord.find(constant.stringValue());
            if (word.isPresent()) {
                return word.get().value(terms.binder(), to, terms.position());
            }
            if (to.equals(DataType.TIMESTAMP)
                    && new IsoParser(terms.binder().zone()).isTimeOfDay((Slice) constant.value())) {
                return terms.apply(terms.method(IsoText.class, "toTimeOfDay"), to, constant, RunStart.timestamp());
            }
        }
        String name = switch (to.kind()) {
            case DATE -> "toDate";
            case TIMESTAMP -> "toTimestamp";
            case TIMESTAMP_NTZ -> "toLocal";
            default -> throw Types.unexpected(to);
        };
        return terms.apply(terms.method(IsoText.class, name).named("cast").raising(mode == CastMode.ANSI), to, text);
    }

    private Term parseInterval(Term text, IntervalType to) {
        MethodCall parse = terms.method(IntervalText.class, "parse").with(new IntervalText(to));
        return Reinterpret.as(to, terms.apply(parse, DataType.BIGINT, text));
    }

    private Term print(Term term) {
        if (term.type() instanceof IntervalType interval) {
            MethodCall print = terms.method(IntervalText.class, "print").with(new IntervalText(interval));
            return terms.apply(print, DataType.STRING, TimeTerms.amount(term));
        }
        String name = switch (term.type().kind()) {
            case DATE -> "ofDate";
            case TIMESTAMP -> "ofTimestamp";
            case TIMESTAMP_NTZ -> "ofLocal";
            default -> throw Types.unexpected(term.type());
        };
        return terms.apply(terms.method(IsoText.class, name).named("cast"), DataType.STRING, term);
    }

    private Term toInterval(Term term, IntervalType to) {
        long unit = Micros.sizeOf(to.end());
        if (term.type() instanceof IntervalType from) {
            boolean loses = to.end().compareTo(from.end()) < 0;
            return Reinterpret.as(to, loses ? terms.inUnits("dropFinerThan", term, unit) : term);
        }
        return terms.interval(to, Overflow.CAST, terms.scale("multiply", Overflow.CAST, Literal.of(unit), term));
    }

    private Term intervalToNumber(Term term, Unit unit, DataType to) {
        Term count = unit == Unit.SECOND && to instanceof DecimalType
                ? conversion("toWideDecimal", SECONDS, term)
                : terms.inUnits("wholeUnits", term, Micros.sizeOf(unit));
        return terms.cast(count, to, terms.raises() ? CastMode.ANSI : CastMode.TRY);
    }

    private Term betweenDatetimes(Term term, DataType to) {
        boolean fromDate = term.type().equals(DataType.DATE);
        return switch (to.kind()) {
            case DATE ->
                conversion(term.type().equals(DataType.TIMESTAMP) ? "timestampToDate" : "localToDate", to, term);
            case TIMESTAMP -> conversion(fromDate ? "dateToTimestamp" : "localToTimestamp", to, term);
            case TIMESTAMP_NTZ -> fromDate ? midnight(term) : conversion("timestampToLocal", to, term);
            default -> throw Types.unexpected(to);
        };
    }

    private Term midnight(Term date) {
        Term micros = terms.compute(
                "multiplyByWhole", Overflow.TIMESTAMP, TimeTerms.amount(date), Literal.of(Micros.PER_DAY));
        return Reinterpret.as(DataType.TIMESTAMP_NTZ, micros);
    }

    private Term toTimestamp(Term term) {
        DataType to = DataType.TIMESTAMP;
        if (term.type() instanceof DecimalType decimal) {
            MethodCall method = terms.method(TimeConversions.class, "decimalToTimestamp");
            return terms.apply(method.with(decimal.scale()), to, terms.wide(term));
        }
        if (Types.isFloating(term.type())) {
            MethodCall method = terms.method(TimeConversions.class, "doubleToTimestamp")
                    .with(mode != CastMode.LEGACY)
                    .raising(mode == CastMode.ANSI);
            return terms.apply(method, to, terms.cast(term, DataType.DOUBLE));
        }
        return Types.isIntegral(term.type())
                ? conversion("wholeToTimestamp", to, TimeTerms.amount(term))
                : conversion("booleanToTimestamp", to, term);
    }

    private Term fromTimestamp(Term term, DataType to) {
        if (to.equals(DataType.BOOLEAN)) {
            return conversion("timestampToBoolean", to, term);
        }
        Term seconds;
        if (to instanceof DecimalType) {
            seconds = conversion("toWideDecimal", SECONDS, term);
        } else if (Types.isFloating(to)) {
            seconds = conversion("toFractionalSeconds", DataType.DOUBLE, term);
        } else {
            seconds = terms.inUnits("floorUnits", term, Micros.PER_SECOND);
        }
        // Seconds that do not fit are null in legacy mode, where other numbers wrap around.
        return terms.cast(seconds, to, mode == CastMode.ANSI ? mode : CastMode.TRY);
    }

    private Term conversion(String name, DataType to, Term term) {
        return terms.apply(terms.method(TimeConversions.class, name).named("cast"), to, term);
    }
}
