package dev.sinter.engine.plan;

import dev.sinter.engine.function.logic.Comparison;
import dev.sinter.engine.function.logic.Connective;
import dev.sinter.engine.function.logic.In;
import dev.sinter.engine.function.logic.IsNull;
import dev.sinter.engine.function.logic.Not;
import dev.sinter.engine.function.logic.NullSafeEqual;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Builds and reads the conditions of filters and joins, where null counts as false. */
public final class Conjuncts {
    private static final Set<Operation> IRREFLEXIVE = Set.of(Comparison.LESS, Comparison.GREATER);
    private static final Set<Operation> REFLEXIVE =
            Set.of(Comparison.EQUAL, Comparison.LESS_OR_EQUAL, Comparison.GREATER_OR_EQUAL, NullSafeEqual.INSTANCE);

    private Conjuncts() {}

    /** Returns the conjuncts of some conditions, in their order, without those that are always true or repeated.
     * One that is never true stands alone.
     */
    public static List<Term> of(List<Term> conditions) {
        List<Term> conjuncts = new ArrayList<>();
        Set<Term> seen = new HashSet<>();
        for (Term condition : conditions) {
            if (!condition.type().equals(DataType.BOOLEAN)) {
                throw new IllegalArgumentException("the condition " + condition + " is " + condition.type());
            }
            for (Term conjunct : Connective.AND.operands(condition)) {
                if (isNeverTrue(conjunct)) {
                    return List.of(Literal.FALSE);
                }
                if (!conjunct.equals(Literal.TRUE) && (!conjunct.isDeterministic() || seen.add(conjunct))) {
                    conjuncts.add(conjunct);
                }
            }
        }
        return conjuncts;
    }

    /** Knows the conditions that Spark does, since it then evaluates nothing beneath them. */
    private static boolean isNeverTrue(Term condition) {
        if (!(condition instanceof Call call)) {
            return condition instanceof Literal && !condition.equals(Literal.TRUE);
        }
        if (call.operation() instanceof Connective connective) {
            return connective == Connective.AND
                    ? call.arguments().stream().anyMatch(Conjuncts::isNeverTrue)
                    : call.arguments().stream().allMatch(Conjuncts::isNeverTrue);
        }
        if (call.operation() == Not.INSTANCE && call.argument(0) instanceof Call negated) {
            return negated.operation() == In.INSTANCE
                    ? negated.arguments()
                            .contains(Literal.nullOf(negated.argument(0).type()))
                    : comparesWithItself(negated, REFLEXIVE);
        }
        return comparesWithItself(call, IRREFLEXIVE);
    }

    private static boolean comparesWithItself(Call call, Set<Operation> comparisons) {
        return comparisons.contains(call.operation())
                && call.isDeterministic()
                && call.argument(0).equals(call.argument(1));
    }

    public static Term compare(Term left, Comparison comparison, Term right) {
        return new Call(comparison, DataType.BOOLEAN, List.of(left, right), Call.NOWHERE);
    }

    public static Term equal(Term left, Term right) {
        return compare(left, Comparison.EQUAL, right);
    }

    public static Term nullSafeEqual(Term left, Term right) {
        return new Call(NullSafeEqual.INSTANCE, DataType.BOOLEAN, List.of(left, right), Call.NOWHERE);
    }

    public static Term notNull(Term value) {
        return Not.of(IsNull.of(value));
    }

    /** Returns the term that a conjunct {@code term IS NOT NULL} tests, or null for any other conjunct. */
    public static @Nullable Term asNotNull(Term conjunct) {
        Call not = Terms.asCall(conjunct, Not.class);
        Call test = not == null ? null : Terms.asCall(not.argument(0), IsNull.class);
        return test == null ? null : test.argument(0);
    }

    /** Returns whether a condition is sure not to be true of a row in which some columns are null. */
    public static boolean rejectsNulls(Term conjunct, Predicate<Column> isNull) {
        Term condition = KeepOnError.unwrap(conjunct);
        if (condition instanceof Call call && call.operation() instanceof Connective connective) {
            Predicate<Term> rejects = operand -> rejectsNulls(operand, isNull);
            return connective == Connective.AND
                    ? call.arguments().stream().anyMatch(rejects)
                    : call.arguments().stream().allMatch(rejects);
        }
        return givesNull(Objects.requireNonNullElse(asNotNull(condition), condition), isNull);
    }

    private static boolean givesNull(Term term, Predicate<Column> isNull) {
        if (term instanceof Call call) {
            for (int i = 0; i < call.arguments().size(); i++) {
                if (call.operation().propagatesNull(i) && givesNull(call.argument(i), isNull)) {
                    return true;
                }
            }
        }
        return term instanceof Column column && isNull.test(column);
    }

    /**
     * Returns a condition that follows from another, and is made of only the parts that pass a test. With a test for the
     * columns of {@code a}, {@code (a = 1 AND b = 2) OR a = 3} implies {@code a = 1 OR a = 3}. At worst it is TRUE.
     */
    public static Term implied(Term condition, Predicate<Term> usable) {
        if (!(condition instanceof Call call && call.operation() instanceof Connective connective)) {
            return condition.isDeterministic() && usable.test(condition) ? condition : Literal.TRUE;
        }
        List<Term> parts = new ArrayList<>();
        for (Term operand : call.arguments()) {
            Term part = implied(operand, usable);
            if (!part.equals(Literal.TRUE)) {
                parts.add(part);
            } else if (connective == Connective.OR) {
                return Literal.TRUE;
            }
        }
        return connective.of(parts);
    }
}
