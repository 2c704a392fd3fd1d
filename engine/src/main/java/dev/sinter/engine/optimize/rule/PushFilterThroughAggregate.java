package dev.sinter.engine.optimize.rule;

import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import java.util.Map;
import java.util.Optional;

/**
 * Tests a condition on the keys before the rows are grouped, as it keeps or drops whole groups.
 *
 * <pre>
 * Filter [k > 1, n > 2]                          Filter [n > 2]
 *   Aggregate [count(1) AS n] by [f(a) AS k]       Aggregate [count(1) AS n] by [f(a) AS k]
 *                                                    Filter [f(a) > 1]
 * </pre>
 */
public final class PushFilterThroughAggregate implements Rule {
    @Override
    public Optional<LogicalPlan> apply(LogicalPlan operator) {
        if (!(operator instanceof Filter filter
                && filter.input() instanceof Aggregate aggregate
                && !aggregate.isGlobal()
                && Plans.isDeterministic(aggregate))) {
            return Optional.empty();
        }
        Map<Column, Term> keys = Definition.byColumn(aggregate.keys());
        return Pushdown.of(
                        filter.conjuncts(),
                        true,
                        conjunct -> Terms.usesOnly(conjunct, keys.keySet())
                                ? PushFilterThroughCompute.inline(conjunct, keys)
                                : null)
                .around(aggregate);
    }
}
