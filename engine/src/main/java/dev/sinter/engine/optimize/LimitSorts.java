package dev.sinter.engine.optimize;

import dev.sinter.engine.plan.Limit;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Relation;
import dev.sinter.engine.plan.Sort;

/** Tells a sort beneath a limit how many of its first rows are wanted, so that it need not keep the rest. */
final class LimitSorts {
    private LimitSorts() {}

    static Relation apply(Relation plan) {
        return limited(plan, Limit.ALL);
    }

    private static Relation limited(Relation relation, long wanted) {
        if (relation instanceof Limit limit) {
            long given = Math.min(wanted, limit.count());
            return limit.withInput(
                    limited(limit.input(), Math.min(given, Limit.ALL - limit.offset()) + limit.offset()));
        }
        if (relation instanceof Project project) {
            return project.withInput(limited(project.input(), wanted));
        }
        return relation instanceof Sort sort
                ? new Sort(apply(sort.input()), sort.keys(), wanted)
                : relation.mapInputs(LimitSorts::apply);
    }
}
