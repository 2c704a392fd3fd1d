package dev.sinter.engine.optimize.subquery;

import dev.sinter.engine.plan.DependentJoin;
import dev.sinter.engine.plan.Empty;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.OneRow;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.plan.Recursion;
import dev.sinter.engine.plan.TableLookup;
import dev.sinter.engine.plan.Window;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;

/** Tells the subqueries that read only the outer row's own collections. They stay loops over those. */
final class RowLocal {
    /** A longer list of constants is a table, and a join finds its rows faster than a loop. */
    private static final int MAX_CONSTANT_ROWS = 16;

    private RowLocal() {}

    static boolean is(LogicalPlan plan) {
        return !Plans.anyOperator(plan, RowLocal::needsPipeline);
    }

    private static boolean needsPipeline(LogicalPlan operator) {
        if (operator instanceof Generate generate) {
            Term collection = generate.collection();
            return !Terms.varies(collection)
                    && Terms.asCall(collection, TableLookup.class) == null
                    && !generate.givesAtMost(MAX_CONSTANT_ROWS);
        }
        if (operator instanceof Join join) {
            return join.kind() == Join.Kind.FULL;
        }
        return operator instanceof Window
                || operator instanceof Recursion
                || (operator instanceof LogicalPlan.Leaf && !(operator instanceof OneRow || operator instanceof Empty));
    }

    /** Returns a row-local plan with nested loops in place of its joins. */
    static LogicalPlan asLoops(LogicalPlan plan) {
        LogicalPlan operator = plan.mapInputs(RowLocal::asLoops);
        if (!(operator instanceof Join join)) {
            return operator;
        }
        return join.kind() == Join.Kind.RIGHT
                ? new DependentJoin(Join.Kind.LEFT, join.right(), Filter.of(join.left(), join.conjuncts()), null)
                : new DependentJoin(join.kind(), join.left(), Filter.of(join.right(), join.conjuncts()), join.mark());
    }
}
