package dev.sinter.engine.optimize.join;

import dev.sinter.engine.optimize.cost.Estimator;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.JoinSides;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.term.Term;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives each run of inner joins the order that seems cheapest. Conjuncts that can fail stay in SQL's order above the
 * whole run, where only rows that pass all the others reach them.
 *
 * <pre>
 * Join on [a.x = c.x, b.y = c.y]         Join on [b.y = c.y]
 *   Join on []                             Join on [a.x = c.x]
 *     a                                      a
 *     b                                      c
 *   c                                      b
 * </pre>
 */
public final class ReorderJoins {
    private final Estimator estimator;
    private final Cancellation cancellation;

    private ReorderJoins(Estimator estimator, Cancellation cancellation) {
        this.estimator = estimator;
        this.cancellation = cancellation;
    }

    public static LogicalPlan apply(LogicalPlan plan, Estimator estimator, Cancellation cancellation) {
        return new ReorderJoins(estimator, cancellation).rewrite(plan);
    }

    private LogicalPlan rewrite(LogicalPlan plan) {
        if (!isMovable(plan) || plan.inputs().stream().noneMatch(ReorderJoins::isMovable)) {
            return plan.mapInputs(this::rewrite);
        }
        List<LogicalPlan> relations = new ArrayList<>();
        List<Term> conjuncts = new ArrayList<>();
        collect(plan, relations, conjuncts);
        JoinGraph graph = new JoinGraph(relations, conjuncts);
        JoinTree best = new JoinEnumerator(graph, estimator, cancellation).best();
        return graph.assemble(best);
    }

    private void collect(LogicalPlan plan, List<LogicalPlan> relations, List<Term> conjuncts) {
        if (plan instanceof Join join && isMovable(join)) {
            join.inputs().forEach(input -> collect(input, relations, conjuncts));
            conjuncts.addAll(join.conjuncts());
        } else {
            relations.add(rewrite(plan));
        }
    }

    /**
     * A join stays as it is written if its first key can fail. That key is computed for every row of its inputs, so it
     * raises just where SQL's order does only for as long as they stay the same.
     */
    private static boolean isMovable(LogicalPlan plan) {
        if (!(plan instanceof Join join && join.kind() == Join.Kind.INNER)) {
            return false;
        }
        if (!Plans.canFail(join)) {
            return true;
        }
        JoinSides sides = join.sides();
        return join.conjuncts().stream()
                        .filter(conjunct -> !sides.onlyLeft(conjunct) && !sides.onlyRight(conjunct))
                        .limit(1)
                        .noneMatch(first -> first.canFail() && sides.asEquality(first) != null)
                || join.inputs().stream().anyMatch(ReorderJoins::hasCrossProduct);
    }

    private static boolean hasCrossProduct(LogicalPlan plan) {
        return plan instanceof Join join
                && join.kind() == Join.Kind.INNER
                && (join.sides().equalities(join.conjuncts()).isEmpty()
                        || join.inputs().stream().anyMatch(ReorderJoins::hasCrossProduct));
    }
}
