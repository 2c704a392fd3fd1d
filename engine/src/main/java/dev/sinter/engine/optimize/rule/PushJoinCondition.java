package dev.sinter.engine.optimize.rule;

import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.JoinSides;
import dev.sinter.engine.plan.LogicalPlan;
import java.util.Optional;

/**
 * Turns the conjuncts about one side of a join into a filter of it, where its rows count only if they have a partner.
 *
 * <pre>
 * Join inner on [l.a = r.a, r.b > 1]         Join inner on [l.a = r.a]
 *   l                                          l
 *   r                                          Filter [r.b > 1]
 *                                                r
 * </pre>
 */
public final class PushJoinCondition implements Rule {
    @Override
    public Optional<LogicalPlan> apply(LogicalPlan operator) {
        if (!(operator instanceof Join join) || join.conjuncts().isEmpty()) {
            return Optional.empty();
        }
        JoinSides sides = join.sides();
        // A conjunct that can fail waits for a pair, as the other side may have no rows.
        Pushdown right = Pushdown.ofUnchanged(
                join.conjuncts(), false, conjunct -> !join.kind().keepsRight() && sides.onlyRight(conjunct));
        Pushdown left = Pushdown.ofUnchanged(
                right.staying(), false, conjunct -> !join.kind().keepsLeft() && sides.onlyLeft(conjunct));
        return left.moved().isEmpty() && right.moved().isEmpty()
                ? Optional.empty()
                : Optional.of(join.withConjuncts(left.staying()).withFilteredInputs(left.moved(), right.moved()));
    }
}
