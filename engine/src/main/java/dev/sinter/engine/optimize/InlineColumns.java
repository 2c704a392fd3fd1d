package dev.sinter.engine.optimize;

import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Lambda;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Moves a computed column into the operator just above, if only that uses it. The term is then computed only where it
 * is reached, and a constructor writes straight into the output. A term moves only if it is used once or is trivial, so
 * stacked projections never multiply the tree.
 *
 * <pre>
 * Project [g(b)]                 Project [g(f(a))]
 *   Compute [f(a) AS b]
 * </pre>
 */
public final class InlineColumns {
    private static final int MAX_MOVED_DEPTH = 200;

    /** A use within a lambda is evaluated for each element. */
    private static final int USES_IN_LAMBDA = 2;

    private final Map<Column, Integer> usesInPlan = new HashMap<>();
    private final Predicate<Term> movable;

    private InlineColumns(Predicate<Term> movable) {
        this.movable = movable;
    }

    static LogicalPlan apply(LogicalPlan plan) {
        InlineColumns pass = new InlineColumns(any -> true);
        Plans.forEachOperator(plan, operator -> count(operator.terms(), pass.usesInPlan));
        return pass.rewrite(plan);
    }

    /**
     * Moves into one projection the terms that pass a test.
     *
     * @param others further terms over the projection's input, which stay as they are
     */
    public static Project into(Project project, List<Term> others, Predicate<Term> movable) {
        InlineColumns pass = new InlineColumns(movable);
        if (project.input() instanceof Compute) {
            count(Lists.concat(project.terms(), others), pass.usesInPlan);
            for (LogicalPlan below = project.input(); below instanceof Compute compute; below = compute.input()) {
                count(compute.terms(), pass.usesInPlan);
            }
        }
        return (Project) pass.inlineInto(project);
    }

    private static void count(List<Term> terms, Map<Column, Integer> uses) {
        terms.forEach(term -> count(term, 1, uses));
    }

    private static void count(Term term, int weight, Map<Column, Integer> uses) {
        if (term instanceof Column column) {
            uses.merge(column, weight, Integer::sum);
        }
        for (Term child : term.children()) {
            count(child, term instanceof Lambda ? USES_IN_LAMBDA : weight, uses);
        }
    }

    private LogicalPlan rewrite(LogicalPlan plan) {
        return inlineInto(plan.mapInputs(this::rewrite));
    }

    private LogicalPlan inlineInto(LogicalPlan plan) {
        if (!(plan instanceof LogicalPlan.Unary user && user.input() instanceof Compute below)) {
            return plan;
        }
        Map<Column, Integer> usesHere = new HashMap<>();
        count(user.terms(), usesHere);
        Map<Column, Term> moved = new HashMap<>();
        List<Definition> kept = new ArrayList<>();
        for (Definition definition : below.definitions()) {
            int uses = usesHere.getOrDefault(definition.column(), 0);
            if (uses == usesInPlan.getOrDefault(definition.column(), 0) && canMove(definition.term(), uses)) {
                moved.put(definition.column(), definition.term());
                if (uses != 1) {
                    count(definition.term(), uses - 1, usesInPlan);
                }
            } else {
                kept.add(definition);
            }
        }
        LogicalPlan merged =
                user.withInput(Compute.of(below.input(), kept)).mapTerms(term -> Terms.substitute(term, moved));
        return kept.isEmpty() ? inlineInto(merged) : merged;
    }

    private boolean canMove(Term term, int uses) {
        return Terms.isPath(term)
                || (uses <= 1 && term.isDeterministic() && term.depth() <= MAX_MOVED_DEPTH && movable.test(term));
    }
}
