package dev.sinter.engine.optimize.rule;

import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.term.Term;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Joins stacked filters, so that their conjuncts move together.
 *
 * <pre>
 * Filter [b]         Filter [a, b]
 *   Filter [a]
 * </pre>
 */
public final class MergeFilters implements Rule {
    @Override
    public Optional<LogicalPlan> apply(LogicalPlan operator) {
        if (!(operator instanceof Filter filter)) {
            return Optional.empty();
        }
        Deque<List<Term>> merged = new ArrayDeque<>(List.of(filter.conjuncts()));
        LogicalPlan input = filter.input();
        // A later conjunct that overtook a random one would change the rows that it draws for.
        while (input instanceof Filter below && Plans.isDeterministic(below)) {
            merged.push(below.conjuncts());
            input = below.input();
        }
        return merged.size() == 1
                ? Optional.empty()
                : Optional.of(
                        Filter.of(input, merged.stream().flatMap(List::stream).toList()));
    }
}
