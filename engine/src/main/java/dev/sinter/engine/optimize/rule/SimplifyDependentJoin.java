package dev.sinter.engine.optimize.rule;

import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.DependentJoin;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.OneRow;
import dev.sinter.engine.plan.Plans;
import java.util.Optional;

/**
 * Lifts the row-wise operators out of an inner dependent join, which is gone once nothing else is left. So a lateral
 * generator is a plain one, and what a scalar subquery computes of its aggregates is computed for the outer rows alone.
 *
 * <pre>
 * Dependent join inner             Generate explode(l.xs)
 *   l                                l
 *   Generate explode(l.xs)
 *     One row
 * </pre>
 */
public final class SimplifyDependentJoin implements Rule {
    @Override
    public Optional<LogicalPlan> apply(LogicalPlan operator) {
        if (!(operator instanceof DependentJoin join)) {
            return Optional.empty();
        }
        if (join.kind() == Join.Kind.LEFT && join.right() instanceof Generate only && only.input() instanceof OneRow) {
            return Optional.of(
                    new Generate(join.left(), only.generator().asOuter(), only.collection(), only.generated()));
        }
        boolean isInner = join.kind() == Join.Kind.INNER
                || (join.kind() == Join.Kind.LEFT && Plans.hasExactlyOneRow(join.right()));
        return isInner && (join.kind() == Join.Kind.LEFT || join.right() instanceof OneRow || isRowWise(join.right()))
                ? Optional.of(lift(join.left(), join.right()))
                : Optional.empty();
    }

    private static LogicalPlan lift(LogicalPlan left, LogicalPlan right) {
        if (isRowWise(right)) {
            return right.mapInputs(input -> lift(left, input));
        }
        return right instanceof OneRow ? left : new DependentJoin(Join.Kind.INNER, left, right, null);
    }

    private static boolean isRowWise(LogicalPlan operator) {
        return operator instanceof Compute || operator instanceof Filter || operator instanceof Generate;
    }
}
