package dev.sinter.engine.optimize.rule;

import dev.sinter.engine.function.logic.Connective;
import dev.sinter.engine.plan.Conjuncts;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.KeepOnError;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Some conjuncts, divided into those that move below an operator and those that stay above it. */
record Pushdown(List<Term> moved, List<Term> staying) {
    /**
     * Divides conjuncts. One that can fail moves only if the same rows reach it below; otherwise a {@link KeepOnError}
     * copy moves. Of one that cannot move, a copy of what it implies does.
     *
     * @param sameRows whether every row below reaches the conjuncts above
     * @param below gives a term as it reads below, or null if it cannot be evaluated there
     */
    static Pushdown of(List<Term> conjuncts, boolean sameRows, Function<Term, @Nullable Term> below) {
        Function<Term, @Nullable Term> repeatable = term -> {
            Term lower = term.isDeterministic() ? below.apply(term) : null;
            return lower != null && lower.isDeterministic() ? lower : null;
        };
        List<Term> moved = new ArrayList<>();
        List<Term> staying = new ArrayList<>();
        for (Term conjunct : conjuncts) {
            Term lower = repeatable.apply(conjunct);
            if (lower != null && (!lower.canFail() || (sameRows && staying.isEmpty()))) {
                moved.add(lower);
                continue;
            }
            staying.add(conjunct);
            Term copy = lower != null ? lower : impliedBelow(KeepOnError.unwrap(conjunct), repeatable);
            if (copy != null) {
                Connective.AND.operands(copy).forEach(part -> moved.add(KeepOnError.of(part)));
            }
        }
        return new Pushdown(moved, staying);
    }

    /** Divides conjuncts by a test of whether a term can be evaluated below as it is. */
    static Pushdown ofUnchanged(List<Term> conjuncts, boolean sameRows, Predicate<Term> fits) {
        return of(conjuncts, sameRows, term -> fits.test(term) ? term : null);
    }

    private static @Nullable Term impliedBelow(Term conjunct, Function<Term, @Nullable Term> below) {
        if (Terms.asCall(conjunct, Connective.class) == null) {
            return null;
        }
        Term implied = Conjuncts.implied(conjunct, part -> below.apply(part) != null);
        return implied.equals(Literal.TRUE) ? null : below.apply(implied);
    }

    /** Returns the plan with the conjuncts in their places, given the operator over those that moved. */
    Optional<LogicalPlan> around(Function<List<Term>, LogicalPlan> operator) {
        return moved.isEmpty() ? Optional.empty() : Optional.of(Filter.of(operator.apply(moved), staying));
    }

    Optional<LogicalPlan> around(LogicalPlan.Unary operator) {
        return around(conjuncts -> operator.withInput(Filter.of(operator.input(), conjuncts)));
    }
}
