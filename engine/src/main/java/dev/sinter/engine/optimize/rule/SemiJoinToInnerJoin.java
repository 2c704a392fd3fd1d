package dev.sinter.engine.optimize.rule;

import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.term.Term;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/**
 * A semi join with distinct rows gives each left row one partner at most. As an inner join it can be reordered.
 *
 * <pre>
 * Join semi on [l.a = k]         Join inner on [l.a = k]
 *   l                              l
 *   Aggregate by [k]               Aggregate by [k]
 * </pre>
 */
public final class SemiJoinToInnerJoin implements Rule {
    @Override
    public Optional<LogicalPlan> apply(LogicalPlan operator) {
        if (!(operator instanceof Join join && join.kind() == Join.Kind.SEMI)) {
            return Optional.empty();
        }
        Set<Term> keys = new HashSet<>();
        join.sides().equalities(join.conjuncts()).forEach(equality -> keys.add(equality.right()));
        return Plans.isDistinctOn(join.right(), keys) ? Optional.of(join.withKind(Join.Kind.INNER)) : Optional.empty();
    }
}
