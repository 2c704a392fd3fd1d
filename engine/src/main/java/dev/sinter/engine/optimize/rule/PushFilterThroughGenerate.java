package dev.sinter.engine.optimize.rule;

import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Terms;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/**
 * Tests a condition on a row before its elements become rows.
 *
 * <pre>
 * Filter [a > 1, x > 2]               Filter [x > 2]
 *   Generate explode(xs) AS x           Generate explode(xs) AS x
 *                                         Filter [a > 1]
 * </pre>
 */
public final class PushFilterThroughGenerate implements Rule {
    @Override
    public Optional<LogicalPlan> apply(LogicalPlan operator) {
        if (!(operator instanceof Filter filter
                && filter.input() instanceof Generate generate
                && generate.collection().isDeterministic())) {
            return Optional.empty();
        }
        Set<Column> generated = new HashSet<>(generate.generated());
        // A row with no elements reaches the filter only if the generator is outer.
        return Pushdown.ofUnchanged(
                        filter.conjuncts(),
                        generate.generator().outer(),
                        conjunct -> !Terms.anyColumn(conjunct, generated::contains))
                .around(generate);
    }
}
