package dev.sinter.engine.function.collation;

import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.CastMode;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.DeclaredFunction;
import dev.sinter.engine.function.FunctionDefinition;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.Retype;
import dev.sinter.engine.function.aggregate.WithinGroup;
import dev.sinter.engine.function.cast.Casts;
import dev.sinter.engine.function.user.UserCall;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.engine.term.Types;
import dev.sinter.types.CollatedStringType;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.function.Predicate;

/** Binds calls under the collations of their arguments. */
public final class CollatedCalls {
    private CollatedCalls() {}

    /** Binds any call. A function of the application's gets plain strings, as it compares nothing for the engine. */
    public static Term bind(FunctionDefinition function, Invocation call) {
        boolean declared = function instanceof DeclaredFunction;
        if (!anyValue(call, CollatedStringType::isIn)) {
            Term plain = function.bind(call);
            // Its lambda may be the first to bring a collation in.
            return declared && call.name().equals("transform_keys")
                    ? CollatedMaps.withDistinctKeys(call, plain)
                    : plain;
        }
        if (declared) {
            return Treatments.of(call.name()).bind(function, call);
        }
        return function instanceof UserCall && !function.isAggregate()
                ? function.bind(uncollated(call))
                : Treatments.bytesOnly(function, call);
    }

    /** Converts any term. A collation makes no difference to a conversion. */
    public static Term cast(Binder binder, Term term, DataType to, CastMode mode, int position) {
        DataType from = term.type();
        if (from.equals(to) || !(CollatedStringType.isIn(from) || CollatedStringType.isIn(to))) {
            return Casts.cast(binder, term, to, mode, position);
        }
        Collation.check(to, position);
        Term plain = Casts.cast(binder, Retype.withoutCollation(term), Types.uncollated(to), mode, position);
        return Strength.holdsText(to)
                ? (Strength.holdsText(from) ? Strength.IMPLICIT : Strength.DEFAULT).of(plain, to)
                : plain;
    }

    /** Gives the result of a built-in function the default collation of a view, if the function makes up its strings. */
    public static Term underDefault(Binder binder, String name, int arguments, Term result) {
        if (!Treatments.has(name) && Types.contains(result.type(), DataType.STRING::equals)) {
            throw new SinterException(
                    UNSUPPORTED_FEATURE, name + " cannot be used under a default collation. Call it in another view.");
        }
        return Treatments.makesStrings(name, arguments) && Types.isText(result.type())
                ? Retype.of(result, binder.stringType())
                : result;
    }

    static boolean anyValue(Invocation call, Predicate<DataType> test) {
        for (int i = 0; i < call.count(); i++) {
            if (call.isValue(i) && passes(call.compared(i), test)) {
                return true;
            }
        }
        return false;
    }

    private static boolean passes(Term value, Predicate<DataType> test) {
        return Terms.asCall(value, WithinGroup.class) == null
                ? test.test(value.type())
                : value.children().stream().map(Term::type).anyMatch(test);
    }

    /** Returns a call of plain strings, whose {@code WITHIN GROUP} orders by collation keys. */
    static Invocation uncollated(Invocation call) {
        return call.withValues(i -> uncollated(call.compared(i)));
    }

    private static Term uncollated(Term value) {
        if (!(value instanceof Call clause && clause.operation() instanceof WithinGroup order)) {
            return Retype.withoutCollation(value);
        }
        List<WithinGroup.Key> keys = order.keys().stream()
                .map(key -> new WithinGroup.Key(CollationKey.of(key.term()), key.ascending(), key.nullsFirst()))
                .toList();
        return new WithinGroup(keys, order.distinct()).asArgument();
    }

    /** Gives the plain strings of a result a type. */
    static Term collated(Term result, DataType string) {
        DataType type = Types.collated(result.type(), string);
        return type.equals(result.type()) ? result : Retype.of(result, type);
    }

    static SinterException unsupported(Invocation call, String what) {
        return new SinterException(
                UNSUPPORTED_FEATURE,
                call.name() + " does not take " + what + ". Cast it to STRING to go by its bytes.");
    }
}
