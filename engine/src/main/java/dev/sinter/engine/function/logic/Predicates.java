package dev.sinter.engine.function.logic;

import static dev.sinter.types.DataType.BOOLEAN;

import dev.sinter.engine.coerce.Coercion;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.cast.Narrowing;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Comparisons and three-valued logic. */
public final class Predicates {
    private Predicates() {}

    @SqlFunction(
            name = {"=", "==", "<", "<=", ">", ">="},
            signature = "(T, T) -> boolean",
            doc = "Compares two values. NaN equals itself and is the greatest number.")
    static Term compare(Invocation call) {
        Comparison comparison = Comparison.of(call.name());
        List<Term> operands = comparable(call, comparison);
        for (int side = 0; side < 2; side++) {
            // Only equality with ANSI mode off gets here with a boolean and a number.
            if (call.argument(side).type().equals(BOOLEAN) && isOne(call.argument(1 - side))) {
                return call.argument(side);
            }
        }
        return call.apply(comparison, BOOLEAN, operands);
    }

    private static boolean isOne(Term term) {
        return term instanceof Literal literal
                && !literal.isNull()
                && Types.isIntegral(term.type())
                && literal.longValue() == 1;
    }

    @SqlFunction(
            name = {"<=>", "equal_null"},
            signature = "(T, T) -> boolean",
            doc = "Whether two values are equal or both null.")
    static Term same(Invocation call) {
        return call.apply(NullSafeEqual.INSTANCE, BOOLEAN, comparable(call, Comparison.EQUAL));
    }

    private static List<Term> comparable(Invocation call, Comparison comparison) {
        List<Term> operands = CharPadding.ofPair(call.arity(2));
        Term left = operands.get(0);
        Term right = operands.get(1);
        DataType type = comparison == Comparison.EQUAL
                ? Coercion.equalityType(left, right, call.ansi())
                : Coercion.comparisonType(left, right, call.ansi());
        if (type == null) {
            throw call.mismatch(1, "comparable with " + left.type());
        }
        call.requireOrderable(type);
        Term narrowRight = narrowed(call, left, comparison, right, type);
        if (narrowRight != null) {
            return List.of(left, narrowRight);
        }
        Term narrowLeft = narrowed(call, right, comparison.mirrored(), left, type);
        return narrowLeft != null ? List.of(narrowLeft, right) : List.of(call.cast(left, type), call.cast(right, type));
    }

    /** Returns the constant that spares {@code value} its cast to {@code type} in {@code value < other} or the like. */
    private static @Nullable Term narrowed(
            Invocation call, Term value, Comparison comparison, Term other, DataType type) {
        if (value.type().equals(type) || value.isConstant() || !other.isConstant()) {
            return null;
        }
        // Spark orders an integer against all the digits of a decimal literal, even those that the common type lacks.
        boolean inFull = comparison != Comparison.EQUAL
                && Types.isIntegral(value.type())
                && other instanceof Literal
                && other.type() instanceof DecimalType;
        RoundingMode rounding = switch (comparison) {
            case EQUAL -> RoundingMode.UNNECESSARY;
            case LESS, GREATER_OR_EQUAL -> RoundingMode.CEILING;
            case GREATER, LESS_OR_EQUAL -> RoundingMode.FLOOR;
        };
        return Narrowing.of(call.binder(), inFull ? other : call.cast(other, type), value.type(), rounding);
    }

    @SqlFunction(
            name = {"and", "or"},
            signature = "(boolean, boolean) -> boolean",
            doc = "Three-valued logic. The right side is evaluated only if the left does not decide.")
    static Term connect(Invocation call) {
        // ANSI mode reads a string as a boolean only beside one.
        if (call.arity(2, Invocation.ANY).argument(0).type().equals(DataType.STRING)
                && !call.argument(1).type().equals(BOOLEAN)) {
            throw call.mismatch(0, "boolean");
        }
        List<Term> conditions = IntStream.range(0, call.count())
                .mapToObj(i -> call.argument(i, BOOLEAN))
                .toList();
        return (call.name().equals("and") ? Connective.AND : Connective.OR).of(conditions);
    }

    @SqlFunction(
            name = {"not", "!"},
            signature = "(boolean) -> boolean",
            doc = "The opposite of a condition.")
    static Term not(Invocation call) {
        return Not.of(call.arity(1).argument(0, BOOLEAN));
    }

    @SqlFunction(name = "isnull", signature = "(T) -> boolean", doc = "Whether a value is null.")
    static Term isNull(Invocation call) {
        return IsNull.of(call.arity(1).argument(0));
    }

    @SqlFunction(name = "isnotnull", signature = "(T) -> boolean", doc = "Whether a value is not null.")
    static Term isNotNull(Invocation call) {
        return Not.of(isNull(call));
    }

    @SqlFunction(
            name = {"isunknown", "isnotunknown"},
            signature = "(boolean) -> boolean",
            doc = "Whether a condition is, or is not, null.",
            hidden = true)
    static Term isUnknown(Invocation call) {
        // Spark forgets to check the type once it has resolved a name or a function in the operand.
        Term operand = call.arity(1).argument(0);
        Term unknown = IsNull.of(operand instanceof Literal ? call.exactly(0, BOOLEAN) : operand);
        return call.name().equals("isunknown") ? unknown : Not.of(unknown);
    }

    @SqlFunction(name = "in", signature = "(T, T...) -> boolean", doc = "Whether a value equals one of a list.")
    static Term in(Invocation call) {
        List<Term> terms = CharPadding.ofList(call.arity(2, Invocation.ANY));
        DataType type = Coercion.membershipType(Terms.types(terms), call.ansi());
        if (type == null) {
            throw call.mismatch(0, "comparable with all of the list");
        }
        call.requireOrderable(type);
        List<Term> narrow = new ArrayList<>(terms.subList(0, 1));
        for (Term item : terms.subList(1, terms.size())) {
            Term constant = narrowed(call, terms.get(0), Comparison.EQUAL, item, type);
            if (constant == null) {
                return call.apply(
                        In.INSTANCE,
                        BOOLEAN,
                        terms.stream().map(term -> call.cast(term, type)).toList());
            }
            narrow.add(constant);
        }
        return call.apply(In.INSTANCE, BOOLEAN, narrow);
    }

    @SqlFunction(
            name = "between",
            signature = "(T, low T, high T) -> boolean",
            doc = "Whether a value lies in a range, ends included.")
    static Term between(Invocation call) {
        return call.binder()
                .let(
                        call.arity(3).compared(0),
                        value -> Connective.AND.of(List.of(
                                call.function(">=", value, call.compared(1)),
                                call.function("<=", value, call.compared(2)))));
    }
}
