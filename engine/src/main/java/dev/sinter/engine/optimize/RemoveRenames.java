package dev.sinter.engine.optimize;

import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.DependentJoin;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Replaces each column that only renames another, wherever it is used.
 *
 * <pre>
 * Filter [b > 1]            Filter [a > 1]
 *   Compute [a AS b]
 * </pre>
 */
final class RemoveRenames {
    private final Map<Column, Term> originals = new HashMap<>();

    /** The columns of the rows that enclose the plan being rewritten. An outer join may turn a copy of one into null. */
    private final Deque<Set<Column>> outer = new ArrayDeque<>();

    private RemoveRenames() {}

    static LogicalPlan apply(LogicalPlan plan) {
        return new RemoveRenames().rewrite(plan);
    }

    private LogicalPlan rewrite(LogicalPlan plan) {
        if (plan instanceof DependentJoin join) {
            LogicalPlan left = rewrite(join.left());
            outer.push(new HashSet<>(left.columns()));
            LogicalPlan right = rewrite(join.right());
            outer.pop();
            return join.withInputs(List.of(left, right));
        }
        LogicalPlan result = plan.mapInputs(this::rewrite);
        result = originals.isEmpty() ? result : result.mapTerms(term -> Terms.substitute(term, originals));
        if (!(result instanceof Compute compute)) {
            return result;
        }
        List<Definition> kept = new ArrayList<>();
        for (Definition definition : compute.definitions()) {
            if (definition.term() instanceof Column original && !isOuter(original)) {
                originals.put(definition.column(), original);
            } else {
                kept.add(definition);
            }
        }
        return Compute.of(compute.input(), kept);
    }

    private boolean isOuter(Column column) {
        for (Set<Column> columns : outer) {
            if (columns.contains(column)) {
                return true;
            }
        }
        return false;
    }
}
