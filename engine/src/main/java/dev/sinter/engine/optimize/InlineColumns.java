package dev.sinter.engine.optimize;

import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Relation;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Lambda;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Moves a computed column into the operator just above, if only that uses it. The term is then computed only where it
 * is reached, and a constructor writes straight into the output. A term moves only if it is used once or is trivial, so
 * stacked projections never multiply the tree.
 */
final class InlineColumns {
    private static final int DEEPEST_MOVED = 200;
    /** A use within a lambda is evaluated for each element. */
    private static final int USES_IN_LAMBDA = 2;

    private final Map<Column, Integer> usesInPlan = new HashMap<>();

    private InlineColumns() {}

    static Relation apply(Relation plan) {
        InlineColumns pass = new InlineColumns();
        pass.countAll(plan);
        return pass.rewrite(plan);
    }

    private void countAll(Relation relation) {
        relation.forEachTerm(term -> count(term, 1, usesInPlan));
        relation.inputs().forEach(this::countAll);
    }

    private static void count(Term term, int weight, Map<Column, Integer> uses) {
        if (term instanceof Column column) {
            uses.merge(column, weight, Integer::sum);
        }
        for (Term child : term.children()) {
            count(child, term instanceof Lambda ? USES_IN_LAMBDA : weight, uses);
        }
    }

    private Relation rewrite(Relation relation) {
        return inlineInto(relation.mapInputs(this::rewrite));
    }

    private Relation inlineInto(Relation result) {
        if (!(result instanceof Relation.Unary user && user.input() instanceof Project below && below.extending())) {
            return result;
        }
        Map<Column, Integer> usesHere = new HashMap<>();
        user.forEachTerm(term -> count(term, 1, usesHere));
        Map<Column, Term> moved = new HashMap<>();
        List<Definition> kept = new ArrayList<>();
        for (Definition definition : below.definitions()) {
            int uses = usesHere.getOrDefault(definition.column(), 0);
            if (uses == usesInPlan.getOrDefault(definition.column(), 0) && canMove(definition.term(), uses)) {
                moved.put(definition.column(), definition.term());
                count(definition.term(), uses - 1, usesInPlan);
            } else {
                kept.add(definition);
            }
        }
        Relation merged =
                user.withInput(Project.extend(below.input(), kept)).mapTerms(term -> Terms.substitute(term, moved));
        return kept.isEmpty() ? inlineInto(merged) : merged;
    }

    private static boolean canMove(Term term, int uses) {
        return Terms.isPath(term) || (uses <= 1 && term.isDeterministic() && term.depth() <= DEEPEST_MOVED);
    }
}
