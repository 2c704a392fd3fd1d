package dev.sinter.engine.optimize;

import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.Relation;

/** Moves each condition as far down the plan as the operators on the way allow. */
final class PushFilters {
    private PushFilters() {}

    static Relation apply(Relation relation) {
        Relation result = relation.mapInputs(PushFilters::apply);
        if (result instanceof Join join) {
            return join.withConditionPushed(join.sides());
        }
        return result instanceof Filter filter ? filter.input().filtered(filter.conjuncts()) : result;
    }
}
