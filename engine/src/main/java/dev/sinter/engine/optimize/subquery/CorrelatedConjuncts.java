package dev.sinter.engine.optimize.subquery;

import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.plan.Sort;
import dev.sinter.engine.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A plan with its correlated conjuncts lifted to its top, as far as they can go. Filtering {@code plan} by {@code
 * conjuncts} gives the rows that the original gave.
 */
record CorrelatedConjuncts(LogicalPlan plan, List<Term> conjuncts) {
    /** Lifts the conjuncts that pass a test. None passes an operator that it may be the guard of. */
    static CorrelatedConjuncts lift(LogicalPlan plan, Predicate<Term> isCorrelated) {
        if (!Plans.isDeterministic(plan)) {
            return new CorrelatedConjuncts(plan, List.of());
        }
        if (plan instanceof Filter filter) {
            CorrelatedConjuncts input = lift(filter.input(), isCorrelated);
            return input.then(filter.conjuncts(), isCorrelated, staying -> Filter.of(input.plan, staying));
        }
        if (plan instanceof Join join && join.kind() == Join.Kind.INNER) {
            CorrelatedConjuncts left = lift(join.left(), isCorrelated);
            CorrelatedConjuncts right = lift(join.right(), isCorrelated);
            return new CorrelatedConjuncts(join, Lists.concat(left.conjuncts, right.conjuncts))
                    .then(
                            join.conjuncts(),
                            isCorrelated,
                            staying -> Join.of(join.kind(), left.plan, right.plan, staying));
        }
        boolean passesFirstInput = plan instanceof Compute
                || plan instanceof Generate
                || plan instanceof Sort
                || (plan instanceof Join join && !join.kind().keepsRight());
        if (!passesFirstInput || Plans.canFail(plan)) {
            return new CorrelatedConjuncts(plan, List.of());
        }
        List<LogicalPlan> inputs = new ArrayList<>(plan.inputs());
        CorrelatedConjuncts first = lift(inputs.get(0), isCorrelated);
        inputs.set(0, first.plan);
        return new CorrelatedConjuncts(plan.withInputs(inputs), first.conjuncts);
    }

    /** Adds later conjuncts. One that can fail is lifted too if any is before it. */
    private CorrelatedConjuncts then(
            List<Term> later, Predicate<Term> isCorrelated, Function<List<Term>, LogicalPlan> withStaying) {
        List<Term> lifted = new ArrayList<>(conjuncts);
        List<Term> staying = new ArrayList<>();
        for (Term conjunct : later) {
            boolean goes = isCorrelated.test(conjunct) || (conjunct.canFail() && !lifted.isEmpty());
            (goes ? lifted : staying).add(conjunct);
        }
        return new CorrelatedConjuncts(withStaying.apply(staying), lifted);
    }
}
