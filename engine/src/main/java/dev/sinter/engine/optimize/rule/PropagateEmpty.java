package dev.sinter.engine.optimize.rule;

import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.DependentJoin;
import dev.sinter.engine.plan.Empty;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.Limit;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Union;
import dev.sinter.engine.term.Literal;
import java.util.List;
import java.util.Optional;

/**
 * Drops what can give no rows, so that it is neither read nor able to fail.
 *
 * <pre>
 * Join inner                  No rows
 *   l
 *   Filter [false]
 * </pre>
 */
public final class PropagateEmpty implements Rule {
    @Override
    public Optional<LogicalPlan> apply(LogicalPlan operator) {
        if (operator instanceof Union union) {
            return withoutEmptyBranches(union);
        }
        return isEmpty(operator) ? Optional.of(new Empty(operator.columns())) : Optional.empty();
    }

    private static boolean isEmpty(LogicalPlan operator) {
        if (operator instanceof Join join) {
            return (join.left() instanceof Empty && !join.kind().keepsRight())
                    || (join.right() instanceof Empty && !join.kind().keepsLeft());
        }
        if (operator instanceof Filter filter && filter.conjuncts().stream().anyMatch(Literal.class::isInstance)) {
            return true;
        }
        if (operator instanceof Limit limit && limit.count() == 0) {
            return true;
        }
        boolean needsRows = operator instanceof Aggregate aggregate
                ? !aggregate.isGlobal()
                : operator instanceof DependentJoin
                        || (operator instanceof LogicalPlan.Unary && !(operator instanceof Project));
        return needsRows && operator.inputs().get(0) instanceof Empty;
    }

    private static Optional<LogicalPlan> withoutEmptyBranches(Union union) {
        List<Project> branches = union.branches().stream()
                .filter(branch -> !(branch.input() instanceof Empty))
                .toList();
        if (branches.size() == 1) {
            Project only = branches.get(0);
            return Optional.of(
                    Compute.of(only.input(), Definition.zip(union.defined(), Definition.terms(only.definitions()))));
        }
        return branches.size() == union.branches().size()
                ? Optional.empty()
                : Optional.of(branches.isEmpty() ? new Empty(union.defined()) : new Union(branches, union.defined()));
    }
}
