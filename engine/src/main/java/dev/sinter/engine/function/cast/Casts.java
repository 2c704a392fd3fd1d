package dev.sinter.engine.function.cast;

import static dev.sinter.ErrorCondition.DATATYPE_MISMATCH;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.CastMode;
import dev.sinter.engine.coerce.CastRules;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.Retype;
import dev.sinter.engine.function.math.DecimalCasts;
import dev.sinter.engine.function.time.CalendarIntervals;
import dev.sinter.engine.function.time.TimeCasts;
import dev.sinter.engine.function.variant.FromVariant;
import dev.sinter.engine.function.variant.ToVariant;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import dev.sinter.types.DataType.Kind;
import dev.sinter.types.DecimalType;
import dev.sinter.types.IntervalType;

/** Builds the conversion from one type to another. */
public final class Casts {
    private Casts() {}

    /** Converts a term, or refuses if the mode has no such conversion. */
    public static Term cast(Binder binder, Term term, DataType to, CastMode mode, int position) {
        if (!CastRules.allows(term.type(), to, mode)) {
            throw refusal(term.type(), to, mode).at(position);
        }
        return convert(binder, term, to, mode, position);
    }

    /** Builds a conversion that the rules allow. */
    static Term convert(Binder binder, Term term, DataType to, CastMode mode, int position) {
        DataType from = term.type();
        if (from.equals(to)) {
            return term;
        }
        if (term instanceof Literal literal) {
            Literal converted = literal.isNull() ? Literal.nullOf(to) : NumberLiterals.widen(literal, to);
            if (converted != null) {
                return converted;
            }
        }
        if (Types.isVoid(from)) {
            return Retype.of(term, to);
        }
        if (from.equals(DataType.VARIANT)) {
            return new FromVariant(binder, mode != CastMode.TRY, position).convert(term, to);
        }
        if (to.equals(DataType.VARIANT)) {
            return new ToVariant(binder, position).convert(term);
        }
        if (from.equals(DataType.CALENDAR_INTERVAL) || to.equals(DataType.CALENDAR_INTERVAL)) {
            return CalendarIntervals.cast(binder, term, to, position);
        }
        if (Types.isNested(from)) {
            return Types.isNested(to)
                    ? NestedCast.of(binder, term, to, mode, position)
                    : NestedText.asCast(binder, term, part -> convert(binder, part, to, mode, position));
        }
        if (isTemporal(from) || isTemporal(to)) {
            return TimeCasts.cast(binder, term, to, mode, position);
        }
        if (from instanceof DecimalType || to instanceof DecimalType) {
            return DecimalCasts.cast(binder, term, to, mode, position);
        }
        return PrimitiveCasts.cast(binder, term, to, mode, position);
    }

    private static boolean isTemporal(DataType type) {
        return CastRules.isDateTime(type) || type instanceof IntervalType;
    }

    private static SinterException refusal(DataType from, DataType to, CastMode mode) {
        String advice = mode != CastMode.LEGACY && CastRules.allows(from, to, CastMode.LEGACY)
                ? "Only CAST with spark.sql.ansi.enabled set to false can."
                : to.kind() == Kind.VOID || Types.isNested(from) || Types.isNested(to)
                        ? "Build the value from its parts instead."
                        : "Convert it with a function, or by way of another type.";
        return new SinterException(DATATYPE_MISMATCH, "Cannot cast " + from + " to " + to + ". " + advice);
    }
}
