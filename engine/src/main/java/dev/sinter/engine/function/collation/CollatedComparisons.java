package dev.sinter.engine.function.collation;

import static dev.sinter.ErrorCondition.DATATYPE_MISMATCH;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.Coercion;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.FunctionDefinition;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.aggregate.AggregateCall;
import dev.sinter.engine.function.aggregate.KeyedMinMax;
import dev.sinter.engine.function.nested.MakeArray;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.engine.term.Types;
import dev.sinter.types.CharType;
import dev.sinter.types.CollatedStringType;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.stream.IntStream;

/** Comparisons of collated strings, which become those of their {@linkplain CollationKey keys}. */
public record CollatedComparisons(FunctionDefinition function, Invocation call) {
    /** Returns what {@code IN} compares in place of a value and the column of its subquery. */
    public static List<Term> ofSubquery(Binder binder, Term value, Term column, int position) {
        List<Term> sides = List.of(value, column);
        return CollatedStringType.isIn(value.type()) || CollatedStringType.isIn(column.type())
                ? keys(binder, sides, true, position)
                : sides;
    }

    Term compare() {
        boolean list = call.name().equals("in");
        call.arity(2, list ? Invocation.ANY : 2);
        if (IntStream.range(0, call.count()).anyMatch(i -> call.compared(i).type() instanceof CharType)) {
            throw CollatedCalls.unsupported(call, "a CHAR beside a string with a collation");
        }
        return function.bind(call.withValues(keys(call.binder(), call.arguments(), list, call.position())::get));
    }

    private static List<Term> keys(Binder binder, List<Term> operands, boolean list, int position) {
        List<Term> met = operands.stream()
                .map(new CollationPrecedence(binder, operands)::apply)
                .toList();
        DataType type = list
                ? Coercion.membershipType(Terms.types(met), binder.ansi())
                : Coercion.comparisonType(met.get(0), met.get(1), binder.ansi());
        if (type == null || !Types.isOrderable(type)) {
            throw new SinterException(
                    DATATYPE_MISMATCH,
                    "Values of the types "
                            + Terms.types(met).stream().distinct().limit(8).toList()
                            + " cannot be compared. Cast them.");
        }
        return met.stream()
                .map(term -> CollationKey.of(binder.cast(term, type, position)))
                .toList();
    }

    /** Binds {@code min} and {@code max}. */
    Term extreme() {
        Term value = call.arity(1).argument(0);
        call.requireOrderable(value.type());
        Term key = CollationKey.of(value);
        return AggregateCall.of(
                call, new KeyedMinMax(value.type(), key.type(), call.name().equals("max")), value.type(), value, key);
    }

    /** Binds {@code least} and {@code greatest}. */
    Term extremeArgument() {
        Invocation met = CollationPrecedence.among(call.arity(2, Invocation.ANY), i -> true);
        if (Coercion.commonTypeOfLikeValues(Terms.types(met.arguments()), call.ansi()) == null) {
            throw call.mismatch(0, "of one type with the others");
        }
        return call.function(
                call.name().equals("least") ? "array_min" : "array_max", MakeArray.of(call.unify(met.arguments())));
    }
}
