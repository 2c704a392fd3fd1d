package dev.sinter.engine.optimize.rule;

import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Tests a condition before columns are computed, with their terms in their place.
 *
 * <pre>
 * Filter [b > 1]                 Compute [f(a) AS b]
 *   Compute [f(a) AS b]            Filter [f(a) > 1]
 * </pre>
 */
public final class PushFilterThroughCompute implements Rule {
    /** A filter takes copies of the terms that it passes, so they must be small, or stacked ones would multiply. */
    private static final int MAX_COPIED_NODES = 200;

    @Override
    public Optional<LogicalPlan> apply(LogicalPlan operator) {
        if (!(operator instanceof Filter filter
                && filter.input() instanceof Compute compute
                && Plans.isDeterministic(compute))) {
            return Optional.empty();
        }
        Map<Column, Term> terms = Definition.byColumn(compute.definitions());
        return Pushdown.of(filter.conjuncts(), true, conjunct -> inline(conjunct, terms))
                .around(compute);
    }

    /** Returns a conjunct with terms in place of columns, or null if it would grow too much. */
    static @Nullable Term inline(Term conjunct, Map<Column, Term> terms) {
        Term inlined = Terms.substitute(conjunct, terms);
        return inlined.size() <= Math.max(2L * conjunct.size(), MAX_COPIED_NODES)
                        && (conjunct.size() <= MAX_COPIED_NODES || inlined.depth() <= conjunct.depth() + 1)
                ? inlined
                : null;
    }
}
